inductive Comparison | equal | unequal | less | atMost | greater | atLeast
  deriving DecidableEq

def Comparison.Holds {α : Type} [LT α] [LE α] : Comparison → α → α → Prop
  | equal, x, y => x = y
  | unequal, x, y => x ≠ y
  | less, x, y => x < y
  | atMost, x, y => x ≤ y
  | greater, x, y => x > y
  | atLeast, x, y => x ≥ y
