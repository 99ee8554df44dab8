name: Zeppelin-Derby
tagline: Fünf Würfel, sechs Karten und eine Ziellinie.
duration: 15 Minuten
credits:
  1: Zeppelin Derby wurde 2013 von Todd Sanders entworfen.
  2: Texte, Bilder und Regelauslegungen dieser Ausgabe sind neu.
components:
  1: 5 sechsseitige Würfel

decks:
  race: {name: Rennkarten}
  course: {name: Streckenkarten}
  markers: {name: Zeppeline}

cards:
  aether_mines:
    name: Ätherminen!
    text: Dein Gegner **muss an den Minen vorbei**. (Würfle. Reicht der Wurf von ihm bis zur nächsten Mine, setzt er einen Zug aus.)
    flavor: Noch aus dem Krieg. Angeblich.
    ruling: >-
      Zähle die Felder bis zur nächstgelegenen Mine, vor oder zurück; ein mindestens so hoher Wurf trifft. Minen bleiben
      an ihrem Platz und tun nichts, solange niemand diese Karte spielt.
  sabotage:
    name: Sabotage!
    text: Nur spielbar, wenn dein Gegner Karten hat. Er **wirft eine Karte ab**, die du blind ziehst.
    flavor: Hat jemand den Schraubenschlüssel gesehen?
    ruling: Die verlorene Karte kommt verdeckt beiseite und gilt nicht als gespielt.
  grappling_harpoon:
    name: Enterharpune
    text: Wirf einen Würfel. Zeigt er mindestens deinen Abstand zum Gegner, darfst du mit ihm **den Platz tauschen**.
    flavor: Nach Ihnen. Ach nein, doch nicht.
  headwind:
    name: Gegenwind
    text: Wirf einen Würfel. Dein Gegner **treibt** so viele Felder **zurück**.
    flavor: Hübsch, diese Kirche. Schon wieder.
    ruling: Ein Zeppelin, der von der Strecke treiben würde, bleibt am Start stehen.
  tailwind:
    name: Rückenwind
    text: Bist du in diesem Zug mit Würfeln fertig, **würfle beliebig viele Würfel noch einmal**.
    flavor: Der Navigator hat es so geplant, sagt er.
  aether_storm:
    name: Äthersturm!
    text: Nur spielbar, wenn beide Zeppeline auf der mittleren Streckenkarte stehen. **Drehe sie** mit ihnen **um 180 Grad**.
    flavor: Norden ist gleich wieder für Sie da.
    ruling: >-
      Zeppeline und Mine drehen sich mit der Karte: Wer hinten lag, liegt nun vorn. Die Karte bleibt gedreht. Lies die
      aufrechten Zahlen; die Punkte spielen keine Rolle mehr.
  second_shift:
    name: Spätschicht
    text: Wirf 3 Würfel. Ist die Summe höchstens dein Abstand zur Ziellinie, darfst du nach diesem **noch einen Zug** machen.
    flavor: Schlafen kann der Zweite.
    ruling: >-
      Zähle die Augen zusammen. Dein Abstand ist die Zahl der Schritte, die dir beim Ausspielen zum Sieg fehlen. Der neue
      Zug ist ein ganzer, mit eigener Karte.
  teamwork:
    name: Teamarbeit
    text: Zeigen deine Würfel in diesem Zug ein [[Full House]], ziehst du **doppelt so weit**.
    flavor: Alle zugleich, und Vorsicht mit dem Koch.
    ruling: >-
      Verdoppelt wird der Wert aus der Bewegungstabelle. Ein Full House ohne deine Schiffsnummer ist erlaubt, aber
      zweimal null bleibt null.
  wild_cards:
    name: Teufelskerle
    text: Wähle eine bereits gespielte Karte und **spiele sie** sofort **noch einmal**.
    flavor: Kein Zeugnis, kein Benehmen, keine Angst.
    ruling: >-
      Wähle unter allen offenen Karten, gleich von wem. Ist keine davon jetzt spielbar, ist es auch diese nicht. Beide
      zählen zusammen als eine Karte.
  mine_detection:
    name: Minenortung
    text: Spiele diese Karte, wenn [[Ätherminen!]] gegen dich gespielt wird. Der Angriff **gilt stattdessen deinem Gegner**.
    flavor: Das gehört wohl Ihnen.
    ruling: >-
      Spiele sie im Zug deines Gegners, bevor der Würfel fällt. Gemessen wird dann von seinem Zeppelin aus, und er kann
      den Angriff nicht zurückschicken.
  dont_spare_the_aether:
    name: Spart nicht am Äther
    text: "Ein Drilling bringt in diesem Zug Extrafelder: drei Dreien **3**, drei Vieren **4** und drei Fünfen **5**."
    flavor: Die Rechnung geht an den Sponsor.
    ruling: Vier oder fünf Gleiche bringen so viel wie drei. Für Einsen, Zweien und Sechsen gibt es keinen Bonus.
  full_throttle:
    name: Volle Kraft
    text: Nach deinen üblichen Würfen **würfle nach, so oft du dich traust**. Fällt dabei eine 3, endet dein Zug ohne Bewegung.
    flavor: Der rote Bereich ist nur ein Vorschlag.
    ruling: Nur Würfel, die du dabei neu wirfst, können dich stoppen. Eine 3, die du liegen lässt, schadet nicht.
  engine_overdrive:
    name: Schnellgang
    text: Eine [[Straße]] aus 2-3-4 oder 3-4-5 bringt in diesem Zug **2 Extrafelder**, eine aus 2-3-4-5 stattdessen **4**.
    flavor: Dieses Geräusch ist neu.
    ruling: Nur deine beste Straße zählt; 2-3-4-5 bringt also insgesamt 4 Felder.
  the_aerodrome: {name: Das Flugfeld}
  the_open_sea: {name: Die offene See}
  the_capital: {name: Die Hauptstadt}
  blue_zeppelin: {name: Blauer Zeppelin}
  red_zeppelin: {name: Roter Zeppelin}

labels:
  Dirty Trick: Fieser Trick
  Weather: Wetter
  Crew: Mannschaft
  Engineering: Technik
  Start: Start
  Finish: Ziel
  spaces: Felder
  start: Start
  finish: Ziel

sections:
  Goal: Ziel des Spiels
  Set-up: Aufbau
  Your turn: Dein Zug
  Playing cards: Karten spielen
  The course: Die Strecke

rules:
  crossing_the_line:
    name: Sieg
    text: Wer mit seinem Zeppelin zuerst die Ziellinie überquert, gewinnt.
    ruling: Die Linie liegt hinter dem letzten Feld; dort stehen zu bleiben genügt nicht. Du brauchst keinen genauen Wurf.
  dealing:
    name: Austeilen
    text: Jeder bekommt {hand_size} zufällige Rennkarten, die für das ganze Rennen reichen müssen.
  taking_turns:
    name: Wer beginnt
    text: Blau beginnt, danach wechselt ihr euch ab.
  rolling:
    name: Würfeln
    text: Wirf alle fünf Würfel. Danach darfst du beliebig viele einmal nachwürfeln.
  moving:
    name: Ziehen
    text: Zähle die Würfel mit deiner [[Schiffsnummer]] und ziehe laut Tabelle vor.
    ruling: Ohne passenden Würfel bleibst du stehen, sofern dir keine Karte Extrafelder bringt.
  own_turn_only:
    name: Im eigenen Zug
    text: Du spielst Karten nur, wenn du an der Reihe bist.
  one_card_a_turn:
    name: Eine Karte pro Zug
    text: Du spielst höchstens eine Karte, vor dem Würfeln oder nach dem Nachwürfeln.
    ruling: >-
      Zwischen Würfeln und Nachwürfeln darfst du keine Karte spielen. Würfelst du nicht nach, darfst du es trotzdem vor
      dem Ziehen tun.
  card_is_spent:
    name: Gespielte Karten
    text: Eine gespielte Karte bleibt offen neben der Strecke liegen.
  sharing_spaces:
    name: Freier Himmel
    text: Zeppeline dürfen einander überholen und sich ein Feld teilen.
    ruling: Zeppelin, Schiff und Spielstein sind ein und dasselbe.
  mine_spaces:
    name: Minen
    text: Über den Stachelfeldern {first_mine}, {middle_mine} und {last_mine} schweben Minen. Dort zu halten ist ungefährlich.
  missing_turns:
    name: Aussetzen
    text: Wer aussetzt, würfelt und zieht nicht; der Gegner ist gleich wieder dran.
  wild_detection:
    text: Die Karte darf eine gespielte Minenortung vertreten, auch im Zug des Gegners.

terms:
  Ship number:
    name: Schiffsnummer
    means: "Die Augenzahl, die deinen Zeppelin bewegt: {blue_number} für Blau und {red_number} für Rot."
  Reach:
    name: Reichen
    means: Ein Wurf reicht bis zu etwas, wenn er mindestens so hoch ist wie die Zahl der Felder dorthin, vor oder zurück.
  Full house:
    name: Full House
    means: Drei Würfel mit einer Zahl und zwei mit einer anderen.
  Run:
    name: Straße
    means: Würfel mit aufeinanderfolgenden Zahlen, gleich wie sie liegen.

tables:
  movement:
    name: Bewegung
    columns: [Passende Würfel, Felder]
  triple_bonus:
    name: Spart nicht am Äther
    columns: [Deine Würfel, Extrafelder]
    rows:
      1: {label: Drei oder mehr Dreien}
      2: {label: Drei oder mehr Vieren}
      3: {label: Drei oder mehr Fünfen}
      4: {label: Alles andere}
  run_bonus:
    name: Schnellgang
    columns: [Deine Würfel, Extrafelder]
    rows:
      4: {label: Alles andere}

examples:
  a_turn: >-
    Blau würfelt 1, 1, 2, 4 und 5, würfelt die letzten drei nach und erhält noch eine 1. Mit drei Treffern zieht Blau
    5 Felder vor.
  teamwork_pays: >-
    Blau würfelt 1, 1, 1, 4 und 4, lässt alles liegen und spielt [[Teamarbeit]]. Das Full House macht aus 5 Feldern 10.
  best_run: >-
    Blau hat am Ende 1, 2, 3, 4 und 5 und spielt [[Schnellgang]]. Die 1 bringt 2 Felder und die Straße 4 weitere, also
    zieht Blau 6.
  mines_returned: >-
    Blau steht auf Feld 6, spielt [[Ätherminen!]] und Rot antwortet mit [[Minenortung]]. Jeder Wurf reicht bis zur Mine
    auf Feld 7, also setzt Blau selbst aus.
  storm_turns: >-
    Blau steht auf Feld 11 und Rot auf 17, als der [[Äthersturm!]] die Karte dreht. Nun steht Blau auf 18, Rot auf 12
    und die Mine auf 16.
  harpoon_reaches: >-
    Blau steht auf Feld 22 und Rot auf 26, also 4 Felder entfernt. Blau spielt die [[Enterharpune]] und würfelt eine 4,
    gerade genug für den Tausch.
  wild_defence: >-
    Die [[Minenortung]] liegt schon offen. Blau spielt [[Ätherminen!]] und Rot antwortet mit [[Teufelskerle]], kopiert
    die Ortung und lenkt den Angriff auf Blau.
