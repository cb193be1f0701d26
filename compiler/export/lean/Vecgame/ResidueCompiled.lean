import Vecgame.Detours
import Vecgame.Pairs
import Vecgame.Residue

/-! # Checking a compilation in the residue encoding
The codes of the table are paired with the places of the plain game, and their options in order.
Neither the table nor the pairing is trusted: `CompilesTo` says what must come of them. -/

namespace Residue

theorem add_assoc (p v w : List Int) : add (add p v) w = add p (add v w) := by
  induction p generalizing v w <;> cases v <;> cases w <;> simp [Int.add_assoc, *]

theorem legal_add {p v : List Int} (one : Legal p) (other : Legal v) : Legal (add p v) := by
  induction p generalizing v <;> cases v <;> simp_all [Int.add_nonneg]

def withoutGains (delta : List Int) : List Int := delta.map (min · 0)

theorem legal_withoutGains {r : List Int} (legal : Legal r) (delta : List Int) :
    Legal (add r (withoutGains delta)) ↔ Legal (add r delta) := by
  unfold withoutGains
  induction r generalizing delta <;> cases delta <;> simp_all
  omega

theorem exists_zip {α β : Type} {one : List α} {other : List β} (same : one.length = other.length) :
    (∀ a ∈ one, ∃ b, (a, b) ∈ one.zip other) ∧ ∀ b ∈ other, ∃ a, (a, b) ∈ one.zip other := by
  refine ⟨fun a listed => ?_, fun b listed => ?_⟩
  · rw [← List.map_fst_zip (Nat.le_of_eq same)] at listed
    simpa using listed
  · rw [← List.map_snd_zip (Nat.le_of_eq same.symm)] at listed
    simpa using listed

variable (M : Machine) (T : Table) (detours : List Int)

def firstOption (code : Int) : List Int × Int := (T.options code).headD ([], 0)

/-- The code at which play goes on. `detours` has the codes from which two forced moves follow. -/
def arrival (code : Int) : Int :=
  if code ∈ detours then (firstOption T (firstOption T code).2).2 else code

/-- An arrow has the delta of the plain option, or ends the game and leaves out its gains, or begins
a detour: three moves that are always legal, and add up to the delta. -/
def Imitates (coded : List Int × Int) (plain : List Int × Place) : Prop :=
  if coded.2 ∈ detours then
    let second := firstOption T coded.2
    let third := firstOption T second.2
    T.options coded.2 = [second] ∧ T.options second.2 = [third] ∧ Legal coded.1 ∧
      Legal (add coded.1 second.1) ∧ Legal plain.1 ∧ add (add coded.1 second.1) third.1 = plain.1
  else coded.1 = plain.1 ∨ plain.2 = .over ∧ coded.1 = withoutGains plain.1

instance (coded plain) : Decidable (Imitates T detours coded plain) := by
  unfold Imitates; infer_instance

def matched (pair : Pair) : List ((List Int × Int) × List Int × Place) :=
  (T.options pair.code).zip (M.options pair.mover pair.place)

def successors (pair : Pair) : List Pair :=
  (matched M T pair).map fun (coded, plain) =>
    ⟨pair.mover.other, arrival T detours coded.2, plain.2⟩

/-- Paired places offer like options, which lead to paired places. -/
def Mirrors (first : Pair) (pairs : List Pair) : Prop := first ∈ pairs ∧ ∀ pair ∈ pairs,
  (T.options pair.code).length = (M.options pair.mover pair.place).length ∧
    (∀ both ∈ matched M T pair, Imitates T detours both.1 both.2) ∧
    ∀ next ∈ successors M T detours pair, next ∈ pairs

instance (first pairs) : Decidable (Mirrors M T detours first pairs) := by
  unfold Mirrors; infer_instance

def CompilesTo (S : List (List Int)) : Prop :=
  M.WellFormed ∧ T.registers = M.registers ∧ 0 ∈ T.codes ∧ T.Conditions (T.guide S) ∧
    ∃ entry ∈ M.entries, Mirrors M T detours ⟨.first, 0, entry⟩
      (Pair.reach (successors M T detours) (2 * T.arrows.length + 1) [⟨.first, 0, entry⟩] [])

instance (S) : Decidable (CompilesTo M T detours S) := by unfold CompilesTo; infer_instance

/-- When the game is over, the registers may differ. -/
def Paired (pairs : List Pair) (mover : Player) (p : Place × List Int) (p' : Int × List Int) :
    Prop := ⟨mover, p'.1, p.1⟩ ∈ pairs ∧ Legal p.2 ∧ (p.1 = .over ∨ p.2 = p'.2)

variable {M T detours}

theorem imitates {pairs coded plain} {mover : Player} {r : List Int} (natural : Legal r)
    (like : Imitates T detours coded plain)
    (paired : ⟨mover, arrival T detours coded.2, plain.2⟩ ∈ pairs) :
    (Legal (add r coded.1) ↔ Legal (add r plain.1)) ∧ (Legal (add r plain.1) →
      Delayed (Steps fun _ => T.options) (Paired pairs)
        mover (plain.2, add r plain.1) mover (coded.2, add r coded.1)) := by
  by_cases detour : coded.2 ∈ detours <;> simp only [Imitates, arrival, detour, ↓reduceIte] at *
  · obtain ⟨second, third, one, two, three, sum⟩ := like
    refine ⟨by simp [legal_add, natural, one, three], fun legal => ?_⟩
    have forced {turn code option r} (only : T.options code = [option])
        (legal : Legal (add r option.1)) (q) :
        Steps (fun _ => T.options) turn (code, r) q ↔ q = (option.2, add r option.1) := by
      simp only [Steps, only, List.mem_singleton, exists_eq_left, legal, true_and]
    refine .later _ (forced second (add_assoc .. ▸ legal_add natural two)) <|
      .later _ (forced third (by rwa [add_assoc r, add_assoc r, sum])) ?_
    rw [add_assoc r, add_assoc r, sum, Player.other_other]
    exact .now ⟨paired, legal, .inr rfl⟩
  · rcases like with same | ⟨over, same⟩ <;> rw [same]
    · exact ⟨.rfl, fun legal => .now ⟨paired, legal, .inr rfl⟩⟩
    · exact ⟨legal_withoutGains natural _, fun legal => .now ⟨paired, legal, .inl over⟩⟩

theorem forces_coded {pair : Pair} {pairs : List Pair} (mirrors : Mirrors M T detours pair pairs)
    {r : List Int} (natural : Legal r) (winner : Player) :
    Forces (Steps M.options) winner pair.mover (pair.place, r) ↔
      Forces (Steps fun _ => T.options) winner pair.mover (pair.code, r) := by
  obtain ⟨listed, mirrors⟩ := mirrors
  have like {mover place r code r' coded plain} (same : Paired pairs mover (place, r) (code, r'))
      (zipped : (coded, plain) ∈ matched M T ⟨mover, code, place⟩) : r = r' ∧ _ :=
    have ⟨_, like, closed⟩ := mirrors _ same.1
    ⟨same.2.2.resolve_left (by rintro ⟨⟩; simp [matched, Machine.options, Place.options] at zipped),
      imitates (coded := coded) (plain := plain) (mover := mover.other) (pairs := pairs) (r := r)
        same.2.1 (like _ zipped) (closed _ (List.mem_map_of_mem zipped))⟩
  refine Forces.delay (Paired pairs) ?_ ?_ ⟨listed, natural, .inr rfl⟩
  · rintro mover ⟨place, r⟩ ⟨code, _⟩ _ same ⟨plain, offered, legal, rfl⟩
    have ⟨coded, zipped⟩ := (exists_zip (mirrors _ same.1).1).2 plain offered
    obtain ⟨rfl, allowed, delayed⟩ := like same zipped
    exact ⟨_, ⟨coded, (List.of_mem_zip zipped).1, allowed.2 legal, rfl⟩, delayed legal⟩
  · rintro mover ⟨place, r⟩ ⟨code, _⟩ _ same ⟨coded, offered, legal, rfl⟩
    have ⟨plain, zipped⟩ := (exists_zip (mirrors _ same.1).1).1 coded offered
    obtain ⟨rfl, allowed, delayed⟩ := like same zipped
    exact ⟨_, ⟨plain, (List.of_mem_zip zipped).2, allowed.1 legal, rfl⟩, delayed (allowed.1 legal)⟩

theorem sound (M : Machine) (T : Table) (detours : List Int) {S : List (List Int)}
    (compiles : CompilesTo M T detours S) (n : Nat) (positive : 1 ≤ n) :
    let start := (n : Int) :: zeros (T.dimension - 1)
    (Wins S start ↔ M.Awards n .first) ∧ (Loses S start ↔ M.Awards n .second) := by
  obtain ⟨formed, same, listed, conditions, entry, among, mirrors⟩ := compiles
  have fits : M.Fits (n :: zeros (M.registers - 1)) :=
    ⟨by have := formed.1; simp; omega, legal_cons.2 ⟨by omega, legal_zeros _⟩⟩
  have outcome (winner) := calc M.Awards n winner
    _ ↔ _ := M.forces_plain formed fits fun _ refereed =>
      M.enters refereed among fits (by simp; omega)
    _ ↔ _ := forces_coded mirrors fits.2 winner
    _ ↔ _ := T.forces_tuples conditions listed (fits.1.trans same.symm) fits.2 winner .first
  simp only [outcome, T.encode_start]
  exact forces_adds .first

end Residue
