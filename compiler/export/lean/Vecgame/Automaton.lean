import Vecgame.Positions

/-! # Automata
They read a few numbers side by side, least significant digit first. -/

/-- The last digit of each number. -/
def low (base : Nat) (x : List Int) : List Int := x.map (· % (base : Int))

/-- Each number without its last digit. -/
def high (base : Nat) (x : List Int) : List Int := x.map (· / (base : Int))

def size (x : List Int) : Nat := (x.map Int.toNat).sum

theorem legal_high {base : Nat} (large : 2 ≤ base) {x : List Int} :
    Legal (high base x) ↔ Legal x := by
  simp [Legal, high, Int.ediv_nonneg_iff_of_pos (show (0 : Int) < base by omega)]

theorem size_high {base : Nat} (large : 2 ≤ base) (x : List Int) :
    2 * size (high base x) ≤ size x := by
  induction x with
  | nil => simp [size, high]
  | cons a x ih =>
    have whole := Int.ediv_mul_le a (show (base : Int) ≠ 0 by omega)
    have := @Int.mul_le_mul_of_nonneg_left 2 base (a / base) (by omega)
    simp only [size, high, List.map_cons, List.sum_cons] at ih ⊢
    omega

theorem eq_zeros {x : List Int} (legal : Legal x) (empty : size x = 0) : x = zeros x.length := by
  refine List.eq_replicate_iff.2 ⟨rfl, fun a listed => ?_⟩
  have := List.sum_eq_zero_iff_forall_eq_nat.1 empty _ (List.mem_map_of_mem listed)
  have := legal a listed
  omega

/-- A state that has no row rejects everything. -/
structure Automaton where
  base : Nat
  rows : Array (Bool × Array Nat)

namespace Automaton
variable (A : Automaton)

def accepting (state : Nat) : Bool := A.rows[state]?.any (·.1)

def next (state : Nat) (digits : List Int) : Nat :=
  let letter := digits.foldr (fun digit rest => digit.toNat + A.base * rest) 0
  (A.rows[state]?.bind (·.2[letter]?)).getD A.rows.size

def accepts (state : Nat) (x : List Int) : Bool :=
  if _ : 2 ≤ A.base ∧ size x ≠ 0 then accepts (A.next state (low A.base x)) (high A.base x)
  else Legal x && A.accepting state
termination_by size x
decreasing_by have := size_high (base := A.base) (by omega) x; omega

/-- The base is at least 2, and leading zeros change nothing. -/
def WellFormed : Prop :=
  2 ≤ A.base ∧ ∀ state < A.rows.size, A.accepting (A.next state []) = A.accepting state

instance : Decidable A.WellFormed := inferInstanceAs (Decidable (_ ∧ _))

variable {A}

theorem not_accepts {state : Nat} (dead : A.rows.size ≤ state) (x : List Int) :
    A.accepts state x = false := by
  fun_induction accepts <;> simp_all [accepting, next]

theorem legal_of_accepts {state : Nat} {x : List Int} (accepted : A.accepts state x) : Legal x := by
  fun_induction accepts <;> simp_all [legal_high]

theorem next_zeros (state length : Nat) : A.next state (zeros length) = A.next state [] := by
  have : (zeros length).foldr (fun digit rest => digit.toNat + A.base * rest) 0 = 0 := by
    induction length <;> simp_all [zeros, List.replicate_succ]
  simp [next, this]

theorem accepts_step (formed : A.WellFormed) (state : Nat) (x : List Int) :
    A.accepts state x = A.accepts (A.next state (low A.base x)) (high A.base x) := by
  by_cases empty : size x = 0
  case neg => rw [accepts]; simp [empty, formed.1]
  have emptier : size (high A.base x) = 0 := by have := size_high formed.1 x; omega
  rw [accepts, accepts.eq_def A _ (high A.base x)]
  by_cases legal : Legal x <;> simp [empty, emptier, legal, legal_high formed.1]
  have digits : low A.base x = zeros x.length := by rw [eq_zeros legal empty]; simp [low, zeros]
  rw [digits, next_zeros]
  by_cases alive : state < A.rows.size
  · exact (formed.2 state alive).symm
  · simp_all [accepting, next]

end Automaton
