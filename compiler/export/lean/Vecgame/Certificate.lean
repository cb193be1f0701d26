import Vecgame.Claim

/-! # Certificates
A lemma says that some positions are won, or lost. It may cite the lemmas of the other outcome
whose potential is lower after the move, so all are true by induction on the potential. -/

/-- The entries of a position at which the mask, filled up with `false`, has the wanted value. -/
def select (wanted : Bool) (mask : List Bool) : List Int → List Int
  | [] => []
  | x :: p =>
    if mask.headD false = wanted then x :: select wanted mask.tail p else select wanted mask.tail p

theorem select_add (wanted : Bool) (mask : List Bool) (p v : List Int) :
    select wanted mask (add p v) = add (select wanted mask p) (select wanted mask v) := by
  induction p generalizing mask v <;> cases v <;> simp [select]
  split <;> simp [*]

theorem legal_select (mask : List Bool) (p : List Int) :
    Legal p ↔ Legal (select true mask p) ∧ Legal (select false mask p) := by
  induction p generalizing mask with
  | nil => simp [select]
  | cons x p ih => cases head : mask.headD false <;> grind [select, legal_cons, ih mask.tail]

def dot : List Nat → List Int → Int
  | weight :: weights, a :: x => weight * a + dot weights x
  | _, _ => 0

theorem dot_nonneg (weights : List Nat) {x : List Int} (legal : Legal x) : 0 ≤ dot weights x := by
  fun_induction dot <;> simp_all [Int.add_nonneg, Int.mul_nonneg]

theorem dot_add (weights : List Nat) {x y : List Int} (same : x.length = y.length) :
    dot weights (add x y) = dot weights x + dot weights y := by
  induction weights generalizing x y <;> cases x <;> cases y <;> simp_all [dot]
  grind

/-- It speaks of the positions with this control, whose counters the automaton accepts. -/
structure Lemma where
  won : Bool
  control : List Int
  start : Nat
  offset : Nat
  /-- The places in `S` of the tuples that win. -/
  moves : List Nat

structure Certificate where
  /-- Which coordinates are counters. The others are control. -/
  mask : List Bool
  weights : List Nat
  automaton : Automaton
  lemmas : List Lemma

namespace Certificate
variable (C : Certificate) (S : List (List Int))

def counters : List Int → List Int := select true C.mask

def control : List Int → List Int := select false C.mask

def tracks : Nat := C.weights.length

/-- After the counters have changed, one of these lemmas speaks of them. -/
def covered (lemmas : List Lemma) (change : List Int) : Condition :=
  .any (lemmas.map (.accepted ·.start change))

def citations (own : Lemma) (v : List Int) : List Lemma :=
  let control := add own.control (C.control v)
  let rise := dot C.weights (C.counters v)
  C.lemmas.filter fun cited =>
    cited.control = control ∧ cited.won ≠ own.won ∧ rise + cited.offset < own.offset

def obligations (own : Lemma) : List Condition :=
  let here := Condition.accepted own.start (zeros C.tracks)
  let possible (v : List Int) : Bool := Legal (add own.control (C.control v))
  let good (v : List Int) := covered (C.citations own v) (C.counters v)
  if own.won then
    [here.implies <| .any <| (own.moves.filterMap (S[·]?)).filter possible |>.map good]
  else
    S.filter possible |>.map fun v => here.implies <| .implies (.legal (C.counters v)) (good v)

def Valid : Prop :=
  C.automaton.WellFormed ∧ (∀ v ∈ S, (C.counters v).length = C.tracks) ∧
    ∀ own ∈ C.lemmas, ∀ duty ∈ C.obligations S own, duty.always C.automaton C.tracks

/-- Some lemma says that the position (n, rest) has this outcome. -/
def says (rest : List Int) (won : Bool) : Condition :=
  covered (C.lemmas.filter fun own => own.won = won ∧ own.control = C.control (0 :: rest))
    (C.counters (0 :: rest))

/-- For each n that is `asked`, the position (n, rest) is won exactly if the claim holds. -/
def Proves (rest : List Int) (asked claim : Claim) : Prop :=
  C.Valid S ∧ C.mask.headD false ∧ (C.counters (0 :: rest)).length = C.tracks ∧
    ∀ won, Condition.always C.automaton 1
      ((asked.and (if won then claim else claim.not)).condition.implies (C.says rest won))

instance (rest : List Int) (asked claim : Claim) : Decidable (C.Proves S rest asked claim) := by
  unfold Proves Valid; infer_instance

def Covers (own : Lemma) (p : List Int) : Prop :=
  own ∈ C.lemmas ∧ own.control = C.control p ∧ (C.counters p).length = C.tracks ∧
    C.automaton.accepts own.start (C.counters p)

def potential (own : Lemma) (p : List Int) : Int := dot C.weights (C.counters p) + own.offset

variable {C S}

theorem cited_of_covered {own : Lemma} {p v : List Int} (covers : C.Covers own p)
    (length : (C.counters v).length = C.tracks)
    (good : (covered (C.citations own v) (C.counters v)).holds C.automaton (C.counters p)) :
    ∃ cited, C.Covers cited (add p v) ∧ cited.won = !own.won ∧
      (C.potential cited (add p v)).toNat < (C.potential own p).toNat := by
  obtain ⟨_, control, tracks, _⟩ := covers
  have same := tracks.trans length.symm
  simp [covered, citations, Condition.holds, shift_eq_add same, -List.any_filter] at good
  obtain ⟨cited, ⟨listed, place, outcome, lower⟩, accepted⟩ := good
  have sum : C.counters (add p v) = _ := select_add ..
  refine ⟨cited, ⟨listed, ?_, ?_, ?_⟩, Bool.eq_not.2 outcome, ?_⟩
  · rw [place, control]; exact (select_add ..).symm
  · simp [sum]; exact same ▸ tracks ▸ Nat.min_self _
  · rwa [sum]
  · have := dot_nonneg C.weights (Automaton.legal_of_accepts accepted)
    have := dot_add C.weights same
    simp only [potential, counters, select_add] at *
    omega

theorem lemmas_true (valid : C.Valid S) {own : Lemma} {p : List Int} (covers : C.Covers own p) :
    if own.won then Wins S p else Loses S p := by
  induction measure : (C.potential own p).toNat using Nat.strongRecOn generalizing own p with
  | _ bound ih
  obtain ⟨formed, lengths, duties⟩ := valid
  have ⟨listed, control, tracks, accepted⟩ := covers
  have met (duty) (among : duty ∈ C.obligations S own) : duty.holds C.automaton (C.counters p) :=
    Condition.holds_of_always formed (Automaton.legal_of_accepts accepted)
      (tracks ▸ duties own listed duty among)
  have here : (Condition.accepted own.start (zeros C.tracks)).holds C.automaton (C.counters p) := by
    rwa [Condition.holds, shift_eq_add (by simpa), ← tracks, add_zeros]
  have possible (v) : C.control (add p v) = add own.control (C.control v) := by
    rw [control]; exact select_add ..
  cases won : own.won <;> simp only [obligations, won, Bool.false_eq_true, ↓reduceIte] at met ⊢
  · refine ⟨fun v tuple legal => ?_⟩
    have ⟨counters, (control : Legal (C.control _))⟩ := (legal_select C.mask _).1 legal
    have duty := met _ (List.mem_map_of_mem (a := v) (by simpa [tuple, ← possible]))
    rw [Condition.holds_implies, Condition.holds_implies] at duty
    have ⟨cited, covers, outcome, lower⟩ := cited_of_covered covers (lengths v tuple) <|
      duty here (by
        rw [Condition.holds, shift_eq_add (tracks.trans (lengths v tuple).symm)]
        exact decide_eq_true (select_add .. ▸ counters))
    simpa [outcome, won] using ih _ (measure ▸ lower) covers rfl
  · have duty := (Condition.holds_implies ..).1 (met _ (List.mem_singleton_self _)) here
    rw [Condition.holds_any, List.any_map, List.any_eq_true] at duty
    obtain ⟨v, among, good⟩ := duty
    have ⟨tuple, control⟩ : v ∈ S ∧ Legal (C.control (add p v)) := by grind
    have ⟨cited, covers, outcome, lower⟩ := cited_of_covered covers (lengths v tuple) good
    refine ⟨v, tuple, (legal_select C.mask _).2
      ⟨Automaton.legal_of_accepts covers.2.2.2, control⟩, ?_⟩
    simpa [outcome, won] using ih _ (measure ▸ lower) covers rfl

theorem sound {rest : List Int} {asked claim : Claim} (proves : C.Proves S rest asked claim)
    (n : Nat) (isAsked : asked.Holds n) :
    (Wins S (n :: rest) ↔ claim.Holds n) ∧ (Loses S (n :: rest) ↔ ¬ claim.Holds n) := by
  obtain ⟨valid, counter, tracks, conclusion⟩ := proves
  have outcome (won : Bool) (claimed : (if won then claim else claim.not).Holds n) :
      if won then Wins S (n :: rest) else Loses S (n :: rest) := by
    have said := (Condition.holds_implies ..).1
      (Condition.holds_of_always (x := [n]) valid.1 (by simp) (conclusion won))
      ((Claim.holds_condition ..).2 ⟨isAsked, claimed⟩)
    simp [says, covered, Condition.holds, -List.any_filter] at said
    obtain ⟨own, ⟨listed, rfl, place⟩, accepted⟩ := said
    refine lemmas_true valid ⟨listed, ?_, ?_, ?_⟩ <;>
      simp_all only [control, counters, select, shift, ↓reduceIte, Bool.true_eq_false,
        List.length_cons, Int.add_zero]
  have := outcome true
  have := outcome false
  have := @Wins.not_loses S (n :: rest)
  grind [Claim.Holds]

end Certificate
