description: A card whose numbers come first, as a table.
extends: standard

boxes:
  art: {height: 28%, max_height: 40%}
  vignette: {max_height: 34%}
  stats: {stack: grid, columns: {if: card.stats.count > 5, then: 2, else: 1}, gap: 0.8u}
  stat: {stack: right, gap: 1u, justify: spread, padding: [1u, 2u]}
  stat_label: {size: "max(4.7u, 6pt)", bold: true, align: left}
  stat_value: {size: "max(6.2u, 7pt)", align: right}
