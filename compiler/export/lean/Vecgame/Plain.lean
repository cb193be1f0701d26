import Vecgame.Refereed

/-! # The plain game
It is the machine without guards. Each has the other's solutions, and so its outcomes. -/

namespace Machine
variable (M : Machine)

def options (mover : Player) : Place → List (List Int × Place)
  | .state name => (M.rules.filter (·.state = name)).flatMap fun rule =>
    (rule.lower M.registers).options M.registers mover
  | place => place.options M.registers mover

def WellFormed : Prop := 0 < M.registers ∧ ∀ rule ∈ M.rules, rule.WellFormed M.registers

instance : Decidable M.WellFormed := inferInstanceAs (Decidable (_ ∧ _))

def Fits (r : List Int) : Prop := r.length = M.registers ∧ Legal r

variable {M} {Good : Player → Place × List Int → Prop} {mover winner : Player} {r : List Int}

theorem options_eq {place : Place} (own : ∀ name, place ≠ .state name) :
    M.options mover place = place.options M.registers mover := by
  cases place <;> simp_all [options]

theorem fits_step (mover p q) (fits : M.Fits p.2) (step : Steps M.options mover p q) :
    M.Fits q.2 := by
  obtain ⟨option, listed, legal, rfl⟩ := step
  have length : option.1.length = M.registers := by
    unfold options at listed
    split at listed
    · have ⟨_, _, listed⟩ := List.mem_flatMap.1 listed
      exact Place.length_options listed
    · exact Place.length_options listed
  exact ⟨by simp [fits.1, length], legal⟩

theorem helps_state (formed : M.WellFormed) (refereed : Refereed M.registers Good) (fits : M.Fits r)
    (name : String) :
    Helps Good mover r (M.options mover (.state name)) ↔ ∃ rule ∈ M.rules, rule.state = name ∧
      (∀ test ∈ rule.guard, test.Holds r) ∧ Legal (add r rule.delta) ∧
      rule.ending.Serves (inStates Good) mover (add r rule.delta) := by
  have lowered (rule) (listed : rule ∈ M.rules) :=
    (refereed mover _ r (rule.lower_ne_state M.registers)).symm.trans
      (refereed.lower (formed.2 rule listed) fits.1 fits.2)
  simp only [Helps, options, List.mem_flatMap, List.mem_filter, decide_eq_true_eq] at lowered ⊢
  constructor
  · rintro ⟨option, ⟨rule, ⟨listed, state⟩, among⟩, helps⟩
    exact ⟨rule, listed, state, (lowered rule listed).1 ⟨option, among, helps⟩⟩
  · rintro ⟨rule, listed, state, serves⟩
    have ⟨option, among, helps⟩ := (lowered rule listed).2 serves
    exact ⟨option, ⟨rule, ⟨listed, state⟩, among⟩, helps⟩

/-- Any verdicts on the states spread to the referee's places, as a solution of the game that ends
at the states. -/
theorem exists_refereed (k : Nat) (Given : Player → String → List Int → Prop) :
    ∃ Good, Refereed k Good ∧ inStates Good = Given := by
  let Move mover (p q : Place × List Int) :=
    Steps (Place.options k) mover p q ∨
      ∃ name, p.1 = .state name ∧ Given mover name p.2 ∧ q.1 = .over
  obtain ⟨Good, solves⟩ : ∃ Good, ∀ p, SolvesAt Move Good p := ⟨_, Forces.solves Move .first⟩
  have refereed : Refereed k Good := fun mover place r own => by
    simp only [solves _ mover, Move, own, false_and, exists_false, or_false, helps_iff]
  refine ⟨Good, refereed, ?_⟩
  ext mover name r
  rw [inStates, solves _ mover]
  exact ⟨by simp +contextual [Move, Steps, Place.options],
    fun given => ⟨(.over, r), .inr ⟨name, rfl, given, rfl⟩, refereed.over _ _⟩⟩

theorem refereed_of_solves (solves : ∀ p, SolvesAt (Steps M.options) Good p) :
    Refereed M.registers Good :=
  fun mover place r own => by rw [solves _ mover, helps_iff, options_eq own]

theorem good_of_forces {Good} (formed : M.WellFormed) (solved : ∀ r, M.Fits r → M.SolvedAt Good r)
    {name : String} (forces : Forces M.Move winner mover (.goTo name, r)) (fits : M.Fits r) :
    Good mover name r ↔ mover = winner := by
  have := forces.good (Good := fun mover p => ¬ p.1.Serves Good mover.other p.2)
    (M.Fits ·.2) ?_ ?_ fits
  · simpa [Ending.Serves] using this
  · intro _ _ _ fits move
    cases move with
    | play rule listed _ legal => exact ⟨by simp [fits.1, (formed.2 rule listed).1], legal⟩
    | _ => exact fits
  · refine fun (ending, r) fits => (M.solvesAt_iff ..).2 fun mover => ?_
    cases ending with
    | goTo name => simpa [Ending.Serves.eq_1] using solved r fits mover name
    | _ => cases mover <;> simp [Ending.Serves, Player.other]

/-- Play may begin at any place that is as good as the state, whatever the solution. -/
theorem forces_plain (formed : M.WellFormed) (fits : M.Fits r) {name : String} {entry : Place}
    (enters : ∀ Good, Refereed M.registers Good →
      (Good mover (entry, r) ↔ inStates Good mover name r)) :
    Forces M.Move winner mover (.goTo name, r) ↔
      Forces (Steps M.options) winner mover (entry, r) := by
  constructor <;> intro forces
  · have solves := Forces.solves (Steps M.options) winner
    generalize meaning : (fun mover p => Forces _ winner mover p ↔ _) = Good at solves
    have refereed := refereed_of_solves solves
    have solved (r) (fits : M.Fits r) : M.SolvedAt (inStates Good) r := fun mover name => by
      rw [inStates, solves _ mover, helps_iff, helps_state formed refereed fits]
    have := (enters _ refereed).trans (good_of_forces formed solved forces fits)
    grind
  · obtain ⟨Good, refereed, given⟩ := exists_refereed M.registers
      fun mover name r => Forces M.Move winner mover (.goTo name, r) ↔ mover = winner
    have := forces.good (Good := Good) (M.Fits ·.2) fits_step (fun (place, r) fits mover => ?_) fits
    · rw [enters _ refereed, given] at this; grind
    rw [helps_iff]
    cases place with
    | state name =>
      show inStates Good mover name r ↔ _
      rw [helps_state formed refereed fits, given]
      exact M.solved winner r mover name
    | _ => exact refereed _ _ _ (by simp)

end Machine
