# expect: warning unknown-term bank
name: Case
terms:
  Draw Pile: {means: The cards still to come.}
  Discard Pile: {means: The cards already used.}
rules:
  draw: {text: Take a card from the Draw Pile.}
  play: {text: Used cards go on the Discard Pile.}
  bank: {text: Put one card in the Treasure Vault.}
