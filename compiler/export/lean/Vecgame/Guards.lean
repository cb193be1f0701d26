import Vecgame.Intervals
import Vecgame.Positions

/-! # Removing the guards
The mover claims that a guard holds, and the opponent wins if it does not. This follows the
compiler's `lower_guards` move for move. -/

def vector {α : Type} (k : Nat) (entry : Nat → α) : List α := (List.range k).map entry

section
variable {α : Type} {k : Nat}

@[simp] theorem length_vector (entry : Nat → α) : (vector k entry).length = k := by simp [vector]

theorem getD_vector {i : Nat} (entry : Nat → α) (other : α) (inside : i < k) :
    (vector k entry).getD i other = entry i := by simp [vector, inside]

theorem eq_vector {r : List Int} (length : r.length = k) : r = vector k (r.getD · 0) := by
  apply List.ext_getElem <;> simp +contextual [vector, length]

@[simp] theorem add_vector (f g : Nat → Int) :
    add (vector k f) (vector k g) = vector k fun i => f i + g i := by simp [add, vector]

@[simp] theorem legal_vector (f : Nat → Int) : Legal (vector k f) ↔ ∀ i < k, 0 ≤ f i := by
  simp [Legal, vector]

end

/-- An interval for each register. -/
abbrev Box := List Interval

def Box.side (box : Box) (register : Nat) : Interval := box.getD register {}

def Box.Holds (box : Box) (k : Nat) (x : Nat → Int) : Prop := ∀ i < k, (box.side i).Holds (x i)

inductive Place
  | state (name : String)
  | over
  | play (delta : List Int) (ending : Ending)
  /-- The mover pays the lower bounds of a box. -/
  | choose (boxes : List Box) (next : Place)
  /-- The opponent refunds them, or wins by taking more than an upper bound leaves. -/
  | check (box : Box) (next : Place)
  deriving DecidableEq

def Place.options (k : Nat) (mover : Player) : Place → List (List Int × Place)
  | state _ | over => []
  | play delta ending =>
    List.map (vector k (delta.getD · 0), ·) <| match ending, mover with
      | .goTo name, _ => [state name]
      | .win, _ | .accept, .first | .reject, .second => [over]
      | .accept, .second | .reject, .first => []
  | choose boxes next => boxes.map fun box => (vector k fun i => -(box.side i).low, check box next)
  | check box next =>
    ((List.range k).filterMap fun i => (box.side i).high.map fun high =>
      (vector k fun j => if j = i then (box.side i).low - high - 1 else 0, over))
    ++ [(vector k fun i => (box.side i).low, next)]

theorem Place.length_options {k : Nat} {mover : Player} {place : Place} {option : List Int × Place}
    (listed : option ∈ place.options k mover) : option.1.length = k := by
  cases place <;> simp [options] at listed <;> grind [length_vector]

namespace Rule
variable (k : Nat) (rule : Rule)

/-- Registers with one interval share a check. -/
def shared : Box := vector k fun i => match rule.allowed i with | [interval] => interval | _ => {}

/-- A register that `≠` has split gets a check of its own. -/
def splits : List (List Box) :=
  ((List.range k).filter fun i => (rule.allowed i).length ≠ 1).map fun i =>
    (rule.allowed i).map fun interval => vector k fun j => if j = i then interval else {}

def checks : List (List Box) :=
  rule.splits k ++ if ∀ i < k, (rule.shared k).side i = {} then [] else [[rule.shared k]]

/-- When the game ends, the registers no longer matter, so paying a lower bound checks it. -/
def payment : List Int := vector k fun i =>
  let low := ((rule.shared k).side i).low
  if 0 < low then min (-low) (rule.delta.getD i 0) else rule.delta.getD i 0

def lower : Place :=
  if [] ∈ rule.checks k then .over
  else if rule.ending ∈ [.win, .accept, .reject] ∧ rule.splits k = [] ∧
      ∀ i < k, ((rule.shared k).side i).high = none then .play (rule.payment k) rule.ending
  else (rule.checks k).foldr .choose (.play rule.delta rule.ending)

def WellFormed : Prop := rule.delta.length = k ∧ ∀ test ∈ rule.guard, test.register < k

instance : Decidable (rule.WellFormed k) := inferInstanceAs (Decidable (_ ∧ _))

theorem lower_ne_state (name : String) : rule.lower k ≠ .state name := by
  fun_cases lower <;> simp
  cases rule.checks k <;> simp

variable {k rule} {x : Nat → Int}

theorem holds_splits (natural : ∀ i < k, 0 ≤ x i) :
    (∀ boxes ∈ rule.splits k, ∃ box ∈ boxes, box.Holds k x) ↔
      ∀ i < k, (rule.allowed i).length ≠ 1 → ∃ interval ∈ rule.allowed i, interval.Holds (x i) := by
  have single (i) (inside : i < k) (interval : Interval) :
      Box.Holds (vector k fun j => if j = i then interval else {}) k x ↔ interval.Holds (x i) := by
    simp +contextual only [Box.Holds, Box.side, getD_vector]
    exact ⟨fun all => by simpa using all i inside, by grind [Interval.Holds]⟩
  simp only [splits, List.forall_mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq,
    and_imp]
  refine forall_congr' fun i => forall_congr' fun inside => forall_congr' fun _ => ?_
  simp only [List.mem_map]
  grind

theorem holds_checks (natural : ∀ i < k, 0 ≤ x i) :
    (∀ boxes ∈ rule.checks k, ∃ box ∈ boxes, box.Holds k x) ↔
      (∀ boxes ∈ rule.splits k, ∃ box ∈ boxes, box.Holds k x) ∧ (rule.shared k).Holds k x := by
  rw [checks, List.forall_mem_append]
  split <;> simp_all [Box.Holds, Interval.Holds]

theorem holds_guard (formed : rule.WellFormed k) (natural : ∀ i < k, 0 ≤ x i)
    (pays : ∀ i < k, 0 ≤ x i + rule.delta.getD i 0) :
    (∀ test ∈ rule.guard, test.Holds (vector k x)) ↔
      ∀ boxes ∈ rule.checks k, ∃ box ∈ boxes, box.Holds k x := by
  have each : (∀ test ∈ rule.guard, test.Holds (vector k x)) ↔
      ∀ i < k, ∃ interval ∈ rule.allowed i, interval.Holds (x i) := by
    have := fun i inside => rule.holds_allowed (natural i inside) (pays i inside)
    have := formed.2
    simp +contextual only [Test.Holds, getD_vector, *]
    grind
  rw [each, holds_checks natural, holds_splits natural, Box.Holds]
  simp +contextual only [← forall_and, shared, Box.side, getD_vector]
  refine forall_congr' fun i => forall_congr' fun inside => ?_
  match rule.allowed i with
  | [] | [_] | _ :: _ :: _ => simp [Interval.Holds, natural i inside]

end Rule
