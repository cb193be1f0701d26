import Vecgame.Claim

/-! # Certificates
A lemma says that some positions are won, or lost. It may cite the lemmas of the other outcome
whose potential is lower after the move, so all are true by induction on the potential. -/

/-- Each coordinate has a divisor, which is 0 if the list has ended. Note that `x % 0 = x`. -/
def remainders (divisors : List Nat) : List Int → List Int
  | [] => []
  | x :: p => x % (divisors.headD 0 : Nat) :: remainders divisors.tail p

/-- A coordinate whose divisor is 0 has no quotient. -/
def quotients (divisors : List Nat) : List Int → List Int
  | [] => []
  | x :: p =>
    if divisors.headD 0 = 0 then quotients divisors.tail p
    else x / (divisors.headD 0 : Nat) :: quotients divisors.tail p

theorem remainders_add (divisors : List Nat) (p v : List Int) :
    remainders divisors (add p v) = remainders divisors (add (remainders divisors p) v) := by
  induction p generalizing divisors v with
  | nil => rfl
  | cons x p ih => cases v <;> simp [remainders, ← ih]

theorem quotients_add (divisors : List Nat) (p v : List Int) :
    quotients divisors (add p v) =
      add (quotients divisors p) (quotients divisors (add (remainders divisors p) v)) := by
  have carry (x y d : Int) (proper : d ≠ 0) : (x + y) / d = x / d + (x % d + y) / d := by
    rw [Int.add_comm (x / d), ← Int.add_mul_ediv_left _ _ proper, Int.add_right_comm,
      Int.emod_add_mul_ediv]
  induction p generalizing divisors v with
  | nil => rfl
  | cons x p ih =>
    cases v <;> simp only [quotients, remainders, add_cons, add_nil_right]
    split
    · exact ih ..
    · rw [add_cons, ← ih, ← carry _ _ _ (by omega)]

theorem length_quotients_add (divisors : List Nat) (p v : List Int) :
    (quotients divisors (add (remainders divisors p) v)).length =
      min (quotients divisors p).length (quotients divisors v).length := by
  induction p generalizing divisors v <;> cases v <;> simp [quotients, remainders]
  split <;> simp [*]

theorem legal_divide (divisors : List Nat) (p : List Int) :
    Legal p ↔ Legal (quotients divisors p) ∧ Legal (remainders divisors p) := by
  induction p generalizing divisors with
  | nil => simp [quotients, remainders]
  | cons x p ih =>
    simp only [quotients, remainders, legal_cons, ih divisors.tail]
    generalize divisors.headD 0 = d
    have := @Int.ediv_nonneg_iff_of_pos x d
    have := @Int.emod_nonneg x d
    split <;> grind [legal_cons]

/-- It speaks of the positions with this control, whose counters the automaton accepts. -/
structure Lemma where
  won : Bool
  control : List Int
  start : Nat
  offset : Nat
  /-- The places in `S` of the tuples that win. -/
  moves : List Nat

structure Certificate where
  /-- A coordinate's quotient is a counter, and its remainder is part of the control. So the
  divisor 1 makes it a counter, and 0 makes it control. -/
  divisors : List Nat
  weights : List Nat
  automaton : Automaton
  lemmas : List Lemma

namespace Certificate
variable (C : Certificate) (S : List (List Int))

def counters : List Int → List Int := quotients C.divisors

def control : List Int → List Int := remainders C.divisors

def tracks : Nat := C.weights.length

/-- What a tuple adds to the counters, with the carries from the lemma's remainders. -/
def change (own : Lemma) (v : List Int) : List Int := C.counters (add own.control v)

/-- After the counters have changed, one of these lemmas speaks of them. -/
def covered (lemmas : List Lemma) (change : List Int) : Condition :=
  .any (lemmas.map (.accepted ·.start change))

def citations (own : Lemma) (v : List Int) : List Lemma :=
  let control := C.control (add own.control v)
  let rise := dot C.weights (C.change own v)
  C.lemmas.filter fun cited =>
    cited.won ≠ own.won ∧ cited.control = control ∧ rise + cited.offset < own.offset

def obligations (own : Lemma) : List Condition :=
  let here := Condition.accepted own.start (zeros C.tracks)
  let possible (v : List Int) : Bool := Legal (C.control (add own.control v))
  let good (v : List Int) := covered (C.citations own v) (C.change own v)
  if own.won then
    [here.implies <| .any <| (own.moves.filterMap (S[·]?)).filter possible |>.map good]
  else
    S.filter possible |>.map fun v => here.implies <| .implies (.legal (C.change own v)) (good v)

def Valid : Prop :=
  C.automaton.WellFormed ∧ (∀ v ∈ S, (C.counters v).length = C.tracks) ∧
    ∀ own ∈ C.lemmas, ∀ duty ∈ C.obligations S own, duty.always C.automaton C.tracks

/-- Some lemma says that the position (n, rest) has this outcome. -/
def says (rest : List Int) (won : Bool) : Condition :=
  covered (C.lemmas.filter fun own => own.won = won ∧ own.control = C.control (0 :: rest))
    (C.counters (0 :: rest))

/-- For each n that is `asked`, the position (n, rest) is won exactly if the claim holds. -/
def Proves (rest : List Int) (asked claim : Claim) : Prop :=
  C.Valid S ∧ C.divisors.headD 0 = 1 ∧ (C.counters (0 :: rest)).length = C.tracks ∧
    ∀ won, Condition.always C.automaton 1
      ((asked.and (if won then claim else claim.not)).condition.implies (C.says rest won))

instance (rest : List Int) (asked claim : Claim) : Decidable (C.Proves S rest asked claim) := by
  unfold Proves Valid; infer_instance

def Covers (own : Lemma) (p : List Int) : Prop :=
  own ∈ C.lemmas ∧ own.control = C.control p ∧ (C.counters p).length = C.tracks ∧
    C.automaton.accepts own.start (C.counters p)

def potential (own : Lemma) (p : List Int) : Int := dot C.weights (C.counters p) + own.offset

variable {C S}

theorem Covers.move {own : Lemma} {p : List Int} (covers : C.Covers own p) (v : List Int) :
    C.control (add p v) = C.control (add own.control v) ∧
      C.counters (add p v) = add (C.counters p) (C.change own v) := by
  rw [change, covers.2.1]
  exact ⟨remainders_add .., quotients_add ..⟩

theorem Covers.length_change {own : Lemma} {p v : List Int} (covers : C.Covers own p)
    (length : (C.counters v).length = C.tracks) :
    (C.counters p).length = (C.change own v).length := by
  obtain ⟨_, place, tracks, _⟩ := covers
  simp_all [change, counters, control, length_quotients_add]

theorem cited_of_covered {own : Lemma} {p v : List Int} (covers : C.Covers own p)
    (length : (C.counters v).length = C.tracks)
    (good : (covered (C.citations own v) (C.change own v)).holds C.automaton (C.counters p)) :
    ∃ cited, C.Covers cited (add p v) ∧ cited.won = !own.won ∧
      (C.potential cited (add p v)).toNat < (C.potential own p).toNat := by
  have ⟨control, sum⟩ := covers.move v
  have same := covers.length_change length
  simp [covered, citations, Condition.holds, shift_eq_add same, -List.any_filter] at good
  obtain ⟨cited, ⟨listed, outcome, place, lower⟩, accepted⟩ := good
  refine ⟨cited, ⟨listed, ?_, ?_, ?_⟩, Bool.eq_not.2 outcome, ?_⟩
  · rw [place, control]
  · rw [sum, length_add, ← same, Nat.min_self, covers.2.2.1]
  · rwa [sum]
  · have := dot_nonneg C.weights (Automaton.legal_of_accepts accepted)
    have := dot_add C.weights same
    simp only [potential, sum]
    omega

theorem lemmas_true (valid : C.Valid S) {own : Lemma} {p : List Int} (covers : C.Covers own p) :
    if own.won then Wins S p else Loses S p := by
  induction measure : (C.potential own p).toNat using Nat.strongRecOn generalizing own p with
  | _ bound ih
  obtain ⟨formed, lengths, duties⟩ := valid
  have ⟨listed, _, tracks, accepted⟩ := covers
  have met (duty) (among : duty ∈ C.obligations S own) : duty.holds C.automaton (C.counters p) :=
    Condition.holds_of_always formed (Automaton.legal_of_accepts accepted)
      (tracks ▸ duties own listed duty among)
  have here : (Condition.accepted own.start (zeros C.tracks)).holds C.automaton (C.counters p) := by
    rwa [Condition.holds, shift_eq_add (by simpa), ← tracks, add_zeros]
  have possible (v) := (covers.move v).1
  cases won : own.won <;> simp only [obligations, won, Bool.false_eq_true, ↓reduceIte] at met ⊢
  · refine ⟨fun v tuple legal => ?_⟩
    have ⟨counters, (control : Legal (C.control _))⟩ := (legal_divide C.divisors _).1 legal
    have duty := met _ (List.mem_map_of_mem (a := v) (by simpa [tuple, ← possible]))
    rw [Condition.holds_implies, Condition.holds_implies] at duty
    have ⟨cited, covers, outcome, lower⟩ := cited_of_covered covers (lengths v tuple) <|
      duty here (by
        rw [Condition.holds, shift_eq_add (covers.length_change (lengths v tuple))]
        exact decide_eq_true ((covers.move v).2 ▸ counters))
    simpa [outcome, won] using ih _ (measure ▸ lower) covers rfl
  · have duty := (Condition.holds_implies ..).1 (met _ (List.mem_singleton_self _)) here
    rw [Condition.holds_any, List.any_map, List.any_eq_true] at duty
    obtain ⟨v, among, good⟩ := duty
    have ⟨tuple, control⟩ : v ∈ S ∧ Legal (C.control (add p v)) := by grind
    have ⟨cited, covers, outcome, lower⟩ := cited_of_covered covers (lengths v tuple) good
    refine ⟨v, tuple, (legal_divide C.divisors _).2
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
      simp_all only [control, counters, quotients, remainders, shift, ↓reduceIte, Nat.one_ne_zero,
        Int.natCast_one, Int.emod_one, Int.ediv_one, List.length_cons, Int.add_zero]
  have := outcome true
  have := outcome false
  have := @Wins.not_loses S (n :: rest)
  grind [Claim.Holds]

end Certificate
