// The `standard` template's card. Everything is placed at a known spot, which is the least work for Typst.
// Typst hashes all that a function names, so one that named the whole deck would slow every card.
#let (types, cards) = json("deck.json")
#let (paper, trim) = (rgb("#fdfaf2"), rgb("#e2b857"))
#let (margin, inner, body, measure-width) = (8.28pt, 163.44pt, 203.76pt, 151.2pt)
#let (gap, ribbon, padding, steps) = (3.24pt, 13.32pt, 4.68pt, 12)

#set page(paper: "a4", margin: (x: 27.6pt, top: 42.9pt, bottom: 42pt), footer: context {
  text(6.5pt)[Sample · sheet #counter(page).display()]
})
#set text(font: "Source Sans 3", fill: rgb("#1f1c1a"), top-edge: 0.83em, bottom-edge: -0.17em)
#set par(leading: 0.18em, linebreaks: "simple")

#let icon(name, tone, size) = image("icons/" + name + "-" + tone + ".svg", width: size, height: size)
#let text-size(step) = 9.72pt - 3.72pt * step / steps
#let art-height(step) = body * (0.34 - 0.14 * step / steps)

#let card(it) = context {
  let colors = types.at(it.type)
  let (main, deep) = (rgb(colors.main), rgb(colors.deep))
  let words = for (kind, value) in it.runs {
    if kind == "bold" { strong(value) } else if kind == "plain" { value } else {
      box(baseline: 0.16em, icon(value, it.type, 1em))
    }
  }
  let set-at(step) = block(width: measure-width, text(text-size(step), words))
  let spare(step) = body - art-height(step) - gap - ribbon - 2 * padding - measure(set-at(step)).height
  let step = 0
  if spare(0) < 0pt {
    let low = 0
    step = steps
    while step - low > 1 {
      let middle = calc.quo(low + step, 2)
      if spare(middle) >= 0pt { step = middle } else { low = middle }
    }
  }
  let art = calc.min(art-height(step) + spare(step), body * 0.52)
  let title(size) = text(size, font: "Alegreya", weight: "bold", fill: white, it.name)
  let title-size = 14.76pt * calc.min(1, 113pt / measure(title(14.76pt)).width)

  block(width: 180pt, height: 252pt, fill: gradient.linear(main, rgb(colors.dark), angle: 90deg, space: rgb), {
    place(dx: margin, dy: 9.2pt, box(
      width: 23.4pt, height: 23.4pt, radius: 50%, fill: paper, stroke: 1.62pt + trim,
      align(center + horizon, text(15.5pt, weight: "bold", fill: deep, str(it.cost))),
    ))
    place(dx: 36.7pt, dy: 20.9pt - title-size / 2, title(title-size))
    place(dx: 155.5pt, dy: 12.8pt, icon("emblem", it.type + "-light", 16.2pt))
    place(dx: margin, dy: 36.72pt, box(
      radius: 3.6pt, clip: true, stroke: 0.81pt + trim, image(it.art, width: inner, height: art, fit: "cover"),
    ))
    place(dx: margin, dy: 36.72pt + art + gap, box(
      width: inner, height: body - art - gap, radius: 3.6pt, clip: true, fill: paper,
      {
        place(box(width: inner, height: ribbon, fill: rgb(colors.pale), align(center + horizon, {
          box(baseline: 1.4pt, icon("emblem", it.type, 8.64pt))
          h(2.5pt)
          text(8.46pt, weight: "bold", fill: deep, it.type)
        })))
        place(horizon, dx: 6.12pt, dy: ribbon / 2, set-at(step))
      },
    ))
  })
}

#for sheet in cards.chunks(9) {
  page(for (index, it) in sheet.enumerate() {
    place(dx: 180pt * calc.rem(index, 3), dy: 252pt * calc.quo(index, 3), card(it))
  })
}
