import Vecgame.Guards
import Vecgame.Steps

/-! # A lowered rule is as good as the rule -/

/-- `Good` obeys the rules everywhere but in the machine's own states. -/
def Refereed (k : Nat) (Good : Player → Place × List Int → Prop) : Prop :=
  ∀ mover place r, (∀ name, place ≠ .state name) →
    (Good mover (place, r) ↔ Helps Good mover r (place.options k mover))

def inStates (Good : Player → Place × List Int → Prop) (mover : Player) (name : String)
    (r : List Int) : Prop := Good mover (.state name, r)

namespace Refereed
variable {k : Nat} {Good : Player → Place × List Int → Prop} {mover : Player} {x : Nat → Int}

theorem over (refereed : Refereed k Good) (mover r) : ¬ Good mover (.over, r) := by
  simp [refereed mover .over r, Place.options, Helps]

theorem play (refereed : Refereed k Good) {delta : List Int} (length : delta.length = k)
    (r ending) :
    Good mover (.play delta ending, r) ↔
      Legal (add r delta) ∧ ending.Serves (inStates Good) mover (add r delta) := by
  rw [refereed _ _ _ (by simp), Place.options.eq_def]
  simp only [← eq_vector length]
  cases ending <;> cases mover <;> simp [Helps, Ending.Serves, refereed.over, inStates]

theorem check (refereed : Refereed k Good) (box : Box) (next : Place) (natural : ∀ i < k, 0 ≤ x i)
    (paid : ∀ i < k, (box.side i).low ≤ x i) :
    ¬ Good mover.other (.check box next, vector k fun i => x i + -(box.side i).low) ↔
      box.Holds k x ∧ Good mover (next, vector k x) := by
  have refutes (i) (inside : i < k) (high : Int) :
      (∀ j < k, 0 ≤ x j + -(box.side j).low + if j = i then (box.side i).low - high - 1 else 0) ↔
        high < x i := ⟨fun all => by have := all i inside; grind, by grind⟩
  rw [refereed _ _ _ (by simp)]
  simp only [Helps, Place.options, not_exists, not_and, List.forall_mem_append,
    List.forall_mem_filterMap, List.forall_mem_singleton, Option.map_eq_some_iff, List.mem_range,
    forall_exists_index, and_imp, forall_apply_eq_imp_iff₂, add_vector, legal_vector]
  simp +contextual [refutes, refereed.over, Int.neg_add_cancel_right, Box.Holds, Interval.Holds,
    natural, paid]

theorem choose (refereed : Refereed k Good) (natural : ∀ i < k, 0 ≤ x i) (boxes next) :
    Good mover (.choose boxes next, vector k x) ↔
      (∃ box ∈ boxes, box.Holds k x) ∧ Good mover (next, vector k x) := by
  rw [refereed _ _ _ (by simp)]
  simp only [Helps, Place.options, List.mem_map]
  constructor
  · rintro ⟨_, ⟨box, listed, rfl⟩, legal, bad⟩
    simp only [add_vector, legal_vector] at legal bad
    have ⟨holds, good⟩ := (refereed.check box next natural (by grind)).1 bad
    exact ⟨⟨box, listed, holds⟩, good⟩
  · rintro ⟨⟨box, listed, holds⟩, good⟩
    have paid := fun i inside => (holds i inside).1
    refine ⟨_, ⟨box, listed, rfl⟩, ?_⟩
    simp only [add_vector, legal_vector]
    exact ⟨by grind, (refereed.check box next natural paid).2 ⟨holds, good⟩⟩

theorem chain (refereed : Refereed k Good) (natural : ∀ i < k, 0 ≤ x i) (checks : List (List Box))
    (last : Place) : Good mover (checks.foldr .choose last, vector k x) ↔
      (∀ boxes ∈ checks, ∃ box ∈ boxes, box.Holds k x) ∧ Good mover (last, vector k x) := by
  induction checks <;> simp [refereed.choose natural, and_assoc, *]

theorem lower (refereed : Refereed k Good) {rule : Rule} (formed : rule.WellFormed k) {r : List Int}
    (length : r.length = k) (legal : Legal r) :
    Good mover (rule.lower k, r) ↔ (∀ test ∈ rule.guard, test.Holds r) ∧
      Legal (add r rule.delta) ∧ rule.ending.Serves (inStates Good) mover (add r rule.delta) := by
  obtain ⟨x, rfl⟩ : ∃ x, r = vector k x := ⟨_, eq_vector length⟩
  rw [legal_vector] at legal
  have pays : Legal (add (vector k x) rule.delta) ↔ ∀ i < k, 0 ≤ x i + rule.delta.getD i 0 := by
    conv => lhs; rw [eq_vector formed.1, add_vector, legal_vector]
  rw [and_congr_left fun rest => Rule.holds_guard formed legal (pays.1 rest.1)]
  fun_cases Rule.lower with
  | case1 never => simpa [refereed.over] using fun all => by simpa using all _ never
  | case2 _ simple =>
    obtain ⟨final, unsplit, unbounded⟩ := simple
    have paid : Legal (add (vector k x) (rule.payment k)) ↔
        (rule.shared k).Holds k x ∧ Legal (add (vector k x) rule.delta) := by
      simp only [pays, Rule.payment, add_vector, legal_vector, Box.Holds, ← forall_and]
      exact forall_congr' fun i => forall_congr' fun inside => by grind [Interval.Holds]
    rw [refereed.play (delta := rule.payment k) (length_vector _), Rule.holds_checks legal, paid]
    cases ending : rule.ending <;> simp [ending, Ending.Serves, unsplit, and_assoc] at final ⊢
  | case3 => rw [refereed.chain legal, refereed.play formed.1]

end Refereed
