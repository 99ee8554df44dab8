description: A crew member, with the number to roll for each skill.
extends: plate

boxes:
  name: {height: 13u, size: 9.5u}
  words: {min_height: 17u, padding: [1.6u, 3u]}
  skills:
    after: words
    stack: down
    padding: [1.2u, 4u]
    fill: "{main} lighter 82%"
    icon_color: "{main}"
    boxes:
      strength:
        height: 9u
        boxes:
          strength_label: &label {text: "{muscle}  Strength", size: 8.5, valign: middle}
          strength_number: &number {text: "{strength}+", font: Source Sans 3, size: 10, bold: true, align: right, valign: middle}
      technical:
        height: 9u
        boxes:
          technical_label: {<<: *label, text: "{gear}  Technical"}
          technical_number: {<<: *number, text: "{technical}+"}
      medical:
        height: 9u
        boxes:
          medical_label: {<<: *label, text: "{first_aid}  Medical"}
          medical_number: {<<: *number, text: "{medical}+"}
