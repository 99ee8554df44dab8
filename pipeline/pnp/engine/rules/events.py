"""The way of one legal event: react, replace, apply, trigger."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.expressions import players_from
from pnp.engine.rules.legality import is_play, legality, rules_about
from pnp.engine.runtime.journal import Played
from pnp.engine.runtime.layout import Entity, holder
from pnp.engine.runtime.state import Frame, Question, State
from pnp.engine.steps.piles import mover, pile_finder
from pnp.language.ids import spoken
from pnp.language.problems import Origin
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.dependencies import CARD_PLACES
from pnp.language.tree.logic import REACTION, Action, Rule


def built_in_event(compiler: Compiler, name: str) -> Action:
    return compiler.logic.actions[event_id(name, compiler.logic.actions)]


def event_frame(player: Entity | None, caller: Frame) -> Frame:
    """`context` is the card that caused all this, and the replacements that it came through."""
    context = caller["context"]
    return {"you": player, "event.player": player, "event.cause": context[0], "context": context}


def _reacting_cards(compiler: Compiler, action: Action) -> list[Entity]:
    abilities = {card.id: card.abilities.get(REACTION) for card in compiler.logic.cards.values()}
    return [
        card for card in compiler.layout.cards if (ability := abilities[card.kind]) and ability.reacts_to == action.name
    ]


def has_listeners(compiler: Compiler, action: Action) -> bool:
    rules = rules_about(compiler, action, "after", "instead_of")
    return bool(rules or _reacting_cards(compiler, action) or legality(compiler, action))


def event_entry(compiler: Compiler, action: Action) -> int:
    """The address to call, with an event's frame, for an action or for playing a card."""

    def body(then: int) -> int:
        return _play(compiler, then) if is_play(compiler, action) else compiler.block(action.steps, Exits(then, then))

    return compiler.program.routine(action, lambda: pipeline(compiler, action, body))


def pipeline(compiler: Compiler, action: Action, body: Callable[[int], int]) -> int:
    applying = body(_triggers(compiler, action))
    return _reactions(compiler, action, _replacement(compiler, action, applying))


def _event_keys(action: Action) -> list[str]:
    return ["event.player", "event.cause", *(parameter.key for parameter in action.parameters)]


def _handler_call(compiler: Compiler, action: Action, then: int) -> Callable[[State, Rule, int, Entity | None], int]:
    """Calls a rule's steps with a copy of the event, and keeps the changes that they make to its parameters."""
    keys = _event_keys(action)

    def keep_changes(state: State) -> int:
        for key in keys:
            state.frame[key] = state.returned[key]
        return then

    back = compiler.add(keep_changes)

    def call(state: State, rule: Rule, entry: int, card: Entity | None) -> int:
        event = state.frame
        cause, passed = event["context"]
        frame = {key: event[key] for key in keys}
        passed = (*passed, rule) if rule.form == "instead_of" else passed
        frame.update(you=event["event.player"], this=card, context=(card or cause, passed))
        compiler.force.note([rule], told=True)
        return state.call(entry, frame, back)

    return call


def _triggers(compiler: Compiler, action: Action) -> int:
    program, force, done = compiler.program, compiler.force, compiler.program.go_back
    rules = compiler.logic.precedence.in_order(rules_about(compiler, action, "after"))
    if not rules:
        return done
    bindings = [(rule, force.binding(rule)) for rule in rules]
    handlers = {rule: (force.holds(rule), compiler.routine(rule, rule.steps)) for rule in rules}
    again = program.reserve()
    call = _handler_call(compiler, action, again)

    def fire_next(state: State) -> int:
        frame = state.frame
        while frame["triggers"]:
            if program.before_triggers and len(frame["triggers"]) > 1:
                program.before_triggers(state, again)
            (rule, card), frame["triggers"] = frame["triggers"][0], frame["triggers"][1:]
            holds, entry = handlers[rule]
            if holds(state.cells, {**frame, "this": card} if card else frame):
                return call(state, rule, entry, card)
        return done

    def gather(state: State) -> int:
        cells, frame = state.cells, state.frame
        program.spent += len(bindings)
        frame["triggers"] = tuple([(rule, card) for rule, binding in bindings for card in binding(cells, frame)])
        return again

    program.code[again] = fire_next
    return compiler.add(gather)


def _replacement(compiler: Compiler, action: Action, applying: int) -> int:
    force = compiler.force
    rules = compiler.logic.precedence.in_order(rules_about(compiler, action, "instead_of"))
    if not rules:
        return applying
    candidates = [(rule, force.instances(rule)) for rule in rules]
    entries = {rule: compiler.routine(rule, rule.steps) for rule in rules}
    call = _handler_call(compiler, action, compiler.program.go_back)

    def replace(state: State) -> int:
        cells, frame = state.cells, state.frame
        passed = frame["context"][1]
        found = {
            rule: frames[0]
            for rule, instances in candidates
            if rule not in passed and (frames := instances(cells, frame))
        }
        if not found:
            return applying
        rule = (force.unbeaten(list(found), list(found)) or list(found))[0]
        return call(state, rule, entries[rule], found[rule]["this"] if rule.card else None)

    return compiler.add(replace)


def _reactions(compiler: Compiler, action: Action, then: int) -> int:
    """Each player in turn, from the one who acts, may answer with one card."""
    cards, program = _reacting_cards(compiler, action), compiler.program
    if not cards:
        return then
    play, keys, still_in = built_in_event(compiler, "play"), _event_keys(action), players_from(program)
    legal, playing, again = legality(compiler, play), event_entry(compiler, play), program.reserve()
    zones = [zone for zone in compiler.logic.zones.values() if zone.owner != "game"]
    hands = [zone for zone in zones if zone.played_to] or zones

    def frame_for(state: State, card: Entity) -> Frame:
        event = state.frame
        frame = event_frame(event["reacting"], event)
        answering = tuple((key, event[key]) for key in keys)
        return frame | {"event.card": card, "event.ability": REACTION, "answering": answering}

    def keep_reply(state: State) -> int:
        reply = dict(state.returned.get("reply", ()))
        state.frame.update((key, reply[key]) for key in keys if key in reply)
        return program.go_back if reply.get("cancelled") else again

    back = compiler.add(keep_reply)
    question = Question(
        "picks",
        Origin(compiler.logic.cards[cards[0].kind].place, source=f"answer “{spoken(action.name)}” with a card"),
        lambda state, card: state.call(playing, frame_for(state, card), back) if card else again,
    )

    def offer_next(state: State) -> int:
        cells, frame = state.cells, state.frame
        while frame["unasked"]:
            frame["reacting"], frame["unasked"] = frame["unasked"][0], frame["unasked"][1:]
            held = [card for card in cards if cells[card.where] and cells[card.where].zone in hands]
            held = [card for card in held if holder(cells, card) is frame["reacting"]]
            options: Sequence[Any] = [card for card in held if legal and legal(cells, frame_for(state, card))]
            if options:
                return state.ask(question, frame["reacting"], (None, *options))
        return then

    def begin(state: State) -> int:
        state.frame["unasked"] = still_in(state.cells, state.frame["you"])
        return again

    program.code[again] = offer_next
    return compiler.add(begin)


def _play(compiler: Compiler, then: int) -> int:
    program, logic = compiler.program, compiler.logic
    entries = {
        (card.id, name): compiler.routine((card, name), ability.steps)
        for card in logic.cards.values()
        for name, ability in card.abilities.items()
    }
    origins = {zone: Origin(zone.place, (zone.name,), "played_to") for zone in logic.zones.values()}
    routes = {
        zone: (pile_finder(compiler, zone.played_to, origin), mover(compiler, origin))
        for zone, origin in origins.items()
        if zone.played_to
    }
    moved = [part for zone in routes if zone.played_to for part in (zone, zone.played_to.value, CARD_PLACES)]
    then = compiler.tested(then, *moved)

    def keep_reply(state: State) -> int:
        if "answering" in state.frame:
            keys = [*dict(state.frame["answering"]), "cancelled"]
            state.frame["reply"] = tuple((key, state.returned.get(key)) for key in keys)
        return then

    back = compiler.add(keep_reply)

    def play(state: State) -> int:
        cells, event = state.cells, state.frame
        card, ability = event["event.card"], event["event.ability"]
        if card is None:
            return then
        if program.journal is not None:
            program.journal.append(Played(event["you"], card, ability))
        if (pile := cells[card.where]) and pile.zone in routes:
            find, move = routes[pile.zone]
            move(cells, card, find(cells, {"you": holder(cells, card) or event["you"]}), False)
        if (card.kind, ability) not in entries:
            return then
        frame = {"you": event["you"], "this": card, "context": (card, event["context"][1])}
        frame.update(event.get("answering", ()))
        return state.call(entries[card.kind, ability], frame, back)

    return compiler.add(play)
