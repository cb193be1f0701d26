import Vecgame.Machine

/-! # A guard as intervals, for one register at a time -/

structure Interval where
  low : Int := 0
  high : Option Int := none
  deriving DecidableEq

namespace Interval

def Holds (interval : Interval) (x : Int) : Prop :=
  interval.low ≤ x ∧ ∀ high, interval.high = some high → x ≤ high

def atLeast (interval : Interval) (low : Int) : Interval := ⟨max interval.low low, interval.high⟩

def atMost (interval : Interval) (high : Int) : Interval :=
  ⟨interval.low, some (min (interval.high.getD high) high)⟩

def restrict (test : Test) (interval : Interval) : List Interval :=
  List.filter (fun part => part.high.all (part.low ≤ ·)) <| match test.comparison with
    | .equal => [(interval.atLeast test.bound).atMost test.bound]
    | .unequal => [interval.atMost (test.bound - 1), interval.atLeast (test.bound + 1)]
    | .less => [interval.atMost (test.bound - 1)]
    | .atMost => [interval.atMost test.bound]
    | .greater => [interval.atLeast (test.bound + 1)]
    | .atLeast => [interval.atLeast test.bound]

theorem holds_restrict (test : Test) (interval : Interval) (x : Int) :
    (∃ part ∈ interval.restrict test, part.Holds x) ↔
      interval.Holds x ∧ test.comparison.Holds x test.bound := by
  have nonempty (part : Interval) : part.high.all (part.low ≤ ·) ∧ part.Holds x ↔ part.Holds x := by
    rcases part with ⟨low, _ | high⟩ <;> simp [Holds] <;> omega
  simp only [restrict, List.mem_filter, and_assoc, nonempty]
  rcases interval with ⟨low, _ | high⟩ <;> cases test.comparison <;>
    simp [Holds, atLeast, atMost, Comparison.Holds] <;> omega

def passing (low : Int) : List Test → List Interval
  | [] => [{ low }]
  | test :: tests => (passing low tests).flatMap (restrict test)

theorem holds_passing (low : Int) (tests : List Test) (x : Int) :
    (∃ part ∈ passing low tests, part.Holds x) ↔
      low ≤ x ∧ ∀ test ∈ tests, test.comparison.Holds x test.bound := by
  induction tests with
  | nil => simp [passing, Holds]
  | cons test tests ih =>
    have parts : (∃ part ∈ passing low (test :: tests), part.Holds x) ↔
        ∃ whole ∈ passing low tests, ∃ part ∈ whole.restrict test, part.Holds x := by
      simp only [passing, List.mem_flatMap]; grind
    simp only [parts, holds_restrict, ← and_assoc, exists_and_right, ih, List.forall_mem_cons]
    exact and_right_comm

end Interval

/-- A lower bound that the delta enforces by itself is given as 0. -/
def Rule.allowed (rule : Rule) (register : Nat) : List Interval :=
  let cost := max 0 (-rule.delta.getD register 0)
  (Interval.passing cost (rule.guard.filter (·.register = register))).map fun interval =>
    if interval.low = cost then { interval with low := 0 } else interval

theorem Rule.holds_allowed (rule : Rule) {register : Nat} {x : Int} (natural : 0 ≤ x)
    (pays : 0 ≤ x + rule.delta.getD register 0) :
    (∃ interval ∈ rule.allowed register, interval.Holds x) ↔
      ∀ test ∈ rule.guard, test.register = register → test.comparison.Holds x test.bound := by
  have passing := Interval.holds_passing (max 0 (-rule.delta.getD register 0))
    (rule.guard.filter (·.register = register)) x
  simp only [List.mem_filter, decide_eq_true_eq, and_imp] at passing
  rw [and_iff_right (by omega)] at passing
  rw [← passing]
  simp only [allowed, List.mem_map, ← exists_and_right, and_assoc]
  rw [exists_comm]
  refine exists_congr fun interval => ?_
  simp only [exists_and_left, exists_eq_left']
  grind [Interval.Holds]
