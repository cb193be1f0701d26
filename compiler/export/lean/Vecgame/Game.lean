/-! # The game
Two players take turns adding a tuple of `S`, and whoever must write a negative number loses. -/

def add (p v : List Int) : List Int := List.zipWith (· + ·) p v

def Legal (p : List Int) : Prop := ∀ x ∈ p, 0 ≤ x

mutual
  /-- The player to move wins: some legal move leads to a lost position. -/
  inductive Wins (S : List (List Int)) : List Int → Prop
    | intro {p} (v) : v ∈ S → Legal (add p v) → Loses S (add p v) → Wins S p
  /-- The player to move loses: every legal move leads to a won position. -/
  inductive Loses (S : List (List Int)) : List Int → Prop
    | intro {p} : (∀ v ∈ S, Legal (add p v) → Wins S (add p v)) → Loses S p
end
