import Std.Data.HashSet
import Vecgame.Automaton
import Vecgame.Property

/-! # Conditions on a few numbers, and a test that one always holds
A condition holds everywhere if it and all its derivatives hold at zero, by induction on the number
of digits. There are finitely many of them, since an addition needs only a carry. -/

/-- `x + carry`, where `x` is filled up with zeros. -/
def shift : List Int → List Int → List Int
  | a :: x, c :: carry => (a + c) :: shift x carry
  | _, carry => carry

theorem shift_eq_add {x carry : List Int} (same : x.length = carry.length) :
    shift x carry = add x carry := by
  induction x generalizing carry <;> cases carry <;> simp_all [shift]

theorem low_shift (base : Nat) (x carry : List Int) :
    low base (shift (low base x) carry) = low base (shift x carry) := by
  induction x generalizing carry <;> cases carry <;> simp_all [shift, low]

theorem high_shift {base : Nat} (large : 2 ≤ base) (x carry : List Int) :
    shift (high base x) (high base (shift (low base x) carry)) = high base (shift x carry) := by
  have one (a c : Int) : a / base + (a % base + c) / base = (a + c) / base := by
    rw [← Int.mul_add_ediv_left _ _ (by omega), ← Int.add_assoc, Int.mul_ediv_add_emod]
  induction x generalizing carry <;> cases carry <;> simp_all [shift, low, high]

inductive Condition
  | constant (value : Bool)
  | accepted (state : Nat) (carry : List Int)
  | legal (carry : List Int)
  | first (property : Property)
  | not (one : Condition)
  | or (one other : Condition)
  deriving DecidableEq, Hashable

namespace Condition
variable (A : Automaton)

def holds (x : List Int) : Condition → Bool
  | constant value => value
  | accepted state carry => A.accepts state (shift x carry)
  | legal carry => Legal (shift x carry)
  | first property => property.holds (x.headD 0).toNat
  | not one => !one.holds x
  | or one other => one.holds x || other.holds x

/-- This and `either` fold constants, which spares most derivatives. -/
def negation : Condition → Condition
  | constant value => constant !value
  | one => not one

def either : Condition → Condition → Condition
  | constant true, _ | _, constant true => constant true
  | constant false, one | one, constant false => one
  | one, other => or one other

def implies (one other : Condition) : Condition := either one.negation other

def any (conditions : List Condition) : Condition := conditions.foldr either (constant false)

def derive (digits : List Int) : Condition → Condition
  | constant value => constant value
  | accepted state carry =>
    let sum := shift digits carry
    let next := A.next state (low A.base sum)
    if A.rows.size ≤ next then constant false else accepted next (high A.base sum)
  | legal carry => legal (high A.base (shift digits carry))
  | first property => first (property.derive A.base (digits.headD 0).toNat)
  | not one => (one.derive digits).negation
  | or one other => either (one.derive digits) (other.derive digits)

def letters (base : Nat) : Nat → List (List Int)
  | 0 => [[]]
  | tracks + 1 =>
    (letters base tracks).flatMap fun rest => (List.range base).map (Int.ofNat · :: rest)

/-- Visits the derivatives of the `pending` conditions, until `fuel` runs out. -/
def explore (tracks : Nat) (alphabet : List (List Int)) :
    (fuel : Nat) → (pending : List Condition) → (seen : Std.HashSet Condition) → Bool
  | 0, _, _ => false
  | _ + 1, [], _ => true
  | fuel + 1, one :: pending, seen =>
    if one ∈ seen then explore tracks alphabet fuel pending seen
    else one.holds A (zeros tracks) &&
      explore tracks alphabet fuel (alphabet.map (one.derive A) ++ pending) (seen.insert one)

def always (tracks : Nat) (one : Condition) : Bool :=
  explore A tracks (letters A.base tracks) (10 ^ 8) [one] ∅

variable {A} {x : List Int}

@[simp] theorem holds_negation (one : Condition) : one.negation.holds A x = !one.holds A x := by
  fun_cases negation <;> simp [holds]

@[simp] theorem holds_either (one other : Condition) :
    (either one other).holds A x = (one.holds A x || other.holds A x) := by
  fun_cases either <;> simp [holds]

@[simp] theorem holds_implies (one other : Condition) :
    (one.implies other).holds A x ↔ (one.holds A x → other.holds A x) := by
  cases value : one.holds A x <;> simp [implies, value]

@[simp] theorem holds_any (conditions : List Condition) :
    (any conditions).holds A x = conditions.any (holds A x) := by
  induction conditions <;> simp_all [any, holds]

theorem holds_derive (formed : A.WellFormed) (legal : Legal x) (one : Condition) :
    (one.derive A (low A.base x)).holds A (high A.base x) = one.holds A x := by
  have large := formed.1
  induction one with
  | accepted state carry =>
    rw [holds, Automaton.accepts_step formed, derive, low_shift]
    split <;> simp [holds, Automaton.not_accepts, high_shift, *]
  | legal carry => simp [derive, holds, high_shift large, legal_high large]
  | first property =>
    rw [derive, holds, Property.holds_derive (by omega), holds]
    match x with
    | [] => rfl
    | a :: _ =>
      obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (legal_cons.1 legal).1
      exact congrArg property.holds (Nat.div_add_mod n A.base)
  | _ => simp_all [derive, holds]

theorem low_mem_letters {base : Nat} (large : 2 ≤ base) : low base x ∈ letters base x.length := by
  induction x with
  | nil => simp [low, letters]
  | cons a x ih =>
    have := Int.emod_nonneg a (show (base : Int) ≠ 0 by omega)
    have := Int.emod_lt_of_pos a (show (0 : Int) < base by omega)
    simp only [letters, List.length_cons, List.mem_flatMap, List.mem_map, List.mem_range]
    exact ⟨_, ih, (a % base).toNat, by omega, by simp [low]; omega⟩

/-- A search that succeeds has found a set that is closed, but for what it had seen before. -/
theorem explore_closed {tracks fuel : Nat} {alphabet : List (List Int)} {pending : List Condition}
    {seen : Std.HashSet Condition} (success : explore A tracks alphabet fuel pending seen) :
    ∃ Found : Condition → Prop, (∀ one ∈ pending, Found one) ∧ (∀ one ∈ seen, Found one) ∧
      ∀ one, Found one → one ∉ seen →
        one.holds A (zeros tracks) ∧ ∀ digits ∈ alphabet, Found (one.derive A digits) := by
  fun_induction explore with
  | case1 => contradiction
  | case2 seen => exact ⟨(· ∈ seen), by simp +contextual⟩
  | case3 _ _ _ _ _ ih => obtain ⟨Found, _⟩ := ih success; exact ⟨Found, by grind⟩
  | case4 _ _ _ _ _ ih =>
    rw [Bool.and_eq_true] at success
    obtain ⟨Found, _⟩ := ih success.2
    exact ⟨Found, by grind⟩

theorem holds_of_always (formed : A.WellFormed) {one : Condition} (legal : Legal x)
    (success : one.always A x.length) : one.holds A x := by
  generalize length : x.length = tracks at success
  obtain ⟨Found, pending, _, closed⟩ := explore_closed success
  have found := pending one (by simp)
  clear success pending
  induction measure : size x using Nat.strongRecOn generalizing x one with | _ bound ih
  obtain ⟨atZero, derivatives⟩ := closed one found (by simp)
  by_cases empty : size x = 0
  · rwa [eq_zeros legal empty, length]
  · rw [← holds_derive formed legal]
    have := size_high formed.1 x
    exact ih _ (by omega) ((legal_high formed.1).2 legal) (by simpa [high])
      (derivatives _ (length ▸ low_mem_letters formed.1)) rfl

end Condition
