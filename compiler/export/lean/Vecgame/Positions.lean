import Vecgame.Game

/-! # Facts about positions -/

@[simp] theorem add_nil_left (v : List Int) : add [] v = [] := by simp [add]

@[simp] theorem add_nil_right (p : List Int) : add p [] = [] := by simp [add]

@[simp] theorem add_cons (x y : Int) (p v : List Int) :
    add (x :: p) (y :: v) = (x + y) :: add p v := rfl

@[simp] theorem length_add (p v : List Int) : (add p v).length = min p.length v.length := by
  simp [add]

@[simp] theorem legal_nil : Legal [] := by simp [Legal]

@[simp] theorem legal_cons {x : Int} {p : List Int} : Legal (x :: p) ↔ 0 ≤ x ∧ Legal p := by
  simp [Legal]

instance (p : List Int) : Decidable (Legal p) := inferInstanceAs (Decidable (∀ x ∈ p, 0 ≤ x))

def zeros (length : Nat) : List Int := List.replicate length 0

@[simp] theorem length_zeros (length : Nat) : (zeros length).length = length := by simp [zeros]

@[simp] theorem legal_zeros (length : Nat) : Legal (zeros length) := by simp [Legal, zeros]

theorem add_zeros (p : List Int) : add p (zeros p.length) = p := by
  induction p <;> simp_all [zeros, List.replicate_succ]

def dot : List Nat → List Int → Int
  | weight :: weights, a :: x => weight * a + dot weights x
  | _, _ => 0

theorem dot_nonneg (weights : List Nat) {x : List Int} (legal : Legal x) : 0 ≤ dot weights x := by
  fun_induction dot <;> simp_all [Int.add_nonneg, Int.mul_nonneg]

theorem dot_add (weights : List Nat) {x y : List Int} (same : x.length = y.length) :
    dot weights (add x y) = dot weights x + dot weights y := by
  induction weights generalizing x y <;> cases x <;> cases y <;> simp_all [dot]
  grind

theorem Wins.not_loses {S : List (List Int)} {p : List Int} (wins : Wins S p) : ¬ Loses S p := by
  apply Wins.rec (motive_1 := fun p _ => ¬ Loses S p) (motive_2 := fun p _ => ¬ Wins S p) _ _ wins
  · exact fun v listed legal _ notWon ⟨all⟩ => notWon (all v listed legal)
  · exact fun _ notLost ⟨v, listed, legal, lost⟩ => notLost v listed legal lost
