/-! # A game that the first player wins exactly when n is prime
This continues the theorem that vecgame writes for `primes_by_challenge.vg`:

    vecgame compile primes_by_challenge.vg --lean machine.lean
    cat machine.lean primes_by_challenge.lean | lean --stdin -/

namespace Primes

section
variable {Good : Player → String → List Int → Prop} (solved : ∀ r, machine.SolvedAt Good r)
include solved

/-- Goes through the rules of the state on the left. -/
local macro "play" solved:term : tactic => `(tactic| (
  rw [$solved:term _ _ _]
  simp +arith [machine, Test.Holds, Comparison.Holds, Ending.Serves]))

/-- Play is forced in `Back` and `Sub`, so who moves there does not matter. -/
theorem back (n d t : Nat) (first : Prop)
    (later : ∀ mover, Good mover "Sub" [n, (d + t : Nat), 0] ↔ (mover = .first ↔ first)) (mover) :
    Good mover "Back" [n, d, t] ↔ (mover = .first ↔ first) := by
  induction t generalizing d mover with
  | zero => play solved; cases mover <;> simp_all [Player.other]
  | succ t ih =>
    have := ih (d + 1) (by rwa [Nat.add_right_comm]) mover.other
    play solved
    cases mover <;> grind [Player.other]

theorem subtract (n d t : Nat) (divisor : 0 < d + t) (dividend : 0 < n + t) (mover) :
    Good mover "Sub" [n, d, t] ↔ (mover = .first ↔ ¬ d + t ∣ n + t) := by
  induction n generalizing d t mover with
  | zero =>
    have : d + t ∣ t ↔ d = 0 :=
      ⟨fun divides => by have := Nat.le_of_dvd (by omega) divides; omega, by simp +contextual⟩
    play solved
    cases mover <;> grind
  | succ n ih =>
    have step (d t : Nat) (mover) :
        Good mover "Sub" [(n + 1 : Nat), (d + 1 : Nat), t] ↔
          (mover = .first ↔ ¬ d + 1 + t ∣ n + 1 + t) := by
      have := ih d (t + 1) (by omega) (by omega) mover.other
      rw [Nat.add_right_comm d, Nat.add_right_comm n]
      play solved
      cases mover <;> grind [Player.other]
    match d, t with
    | d + 1, t => exact step d t mover
    | 0, t + 1 =>
      have := back solved (n + 1) 0 (t + 1) _ (by simpa using step t 0) mover.other
      rw [Nat.zero_add, ← Nat.dvd_add_iff_left (Nat.dvd_refl _)]
      play solved
      cases mover <;> grind [Player.other]

theorem pick (n d : Nat) (positive : 0 < d) :
    Good .second "Pick" [n, d, 0] ↔ ∃ e, d ≤ e ∧ e < n + d ∧ e ∣ n + d := by
  induction n generalizing d with
  | zero => play solved; omega
  | succ n ih =>
    have raise := ih (d + 1) (by omega)
    have stop : Good .first "Sub" [(n + 1 : Nat), d, 0] ↔ ¬ d ∣ n + 1 + d := by
      rw [← Nat.dvd_add_iff_left (Nat.dvd_refl d)]
      simpa using subtract solved (n + 1) d 0 positive (by omega) .first
    have stuck : n = 0 → ¬ Good .second "Pick" [n, (d + 1 : Nat), 0] := by
      rw [raise]; rintro rfl ⟨e, _, _, _⟩; omega
    have wait : Good .first "Wait" [n, (d + 1 : Nat), 0] ↔
        ¬ Good .second "Pick" [n, (d + 1 : Nat), 0] := by
      clear raise ih
      play solved
      grind [Player.other]
    have split : (∃ e, d ≤ e ∧ e < n + 1 + d ∧ e ∣ n + 1 + d) ↔
        d ∣ n + 1 + d ∨ ∃ e, d + 1 ≤ e ∧ e < n + (d + 1) ∧ e ∣ n + (d + 1) := by
      rw [show n + (d + 1) = n + 1 + d by omega]
      refine ⟨fun ⟨e, _, below, divides⟩ => ?_, ?_⟩
      · by_cases same : e = d
        · exact .inl (same ▸ divides)
        · exact .inr ⟨e, by omega, below, divides⟩
      · rintro (divides | ⟨e, _, rest⟩)
        · exact ⟨d, by omega, by omega, divides⟩
        · exact ⟨e, by omega, rest⟩
    rw [split, ← raise]
    clear split raise ih
    play solved
    grind [Player.other]

end

def Prime (n : Nat) : Prop := 2 ≤ n ∧ ∀ d, d ∣ n → d = 1 ∨ d = n

theorem machine_tells_primes (n : Nat) :
    (machine.Awards n .first ↔ Prime n) ∧ (machine.Awards n .second ↔ ¬ Prime n) := by
  refine Machine.awards_iff fun Good solved => ?_
  show Good .first "Choose" [n, 0, 0] ↔ _
  rw [solved]
  match n with
  | 0 | 1 => simp [machine, Prime]
  | n + 2 =>
    have picks := pick solved n 2 (by omega)
    have prime : Prime (n + 2) ↔ ¬ ∃ e, 2 ≤ e ∧ e < n + 2 ∧ e ∣ n + 2 := by
      refine ⟨fun ⟨_, only⟩ ⟨e, _, _, divides⟩ => ?_, fun none => ⟨by omega, fun d divides => ?_⟩⟩
      · have := only e divides; omega
      · have := Nat.le_of_dvd (by omega) divides
        have := Nat.pos_of_dvd_of_pos divides (by omega)
        exact Decidable.byContradiction fun _ => none ⟨d, by omega, by omega, divides⟩
    rw [prime, ← picks]
    simp +arith [machine, Test.Holds, Comparison.Holds, Ending.Serves, Player.other]

def S : List (List Int) := [
  [-1, 0, 0, 0, 44], [-2, 2, 0, -30, 30], [-1, 1, 0, 31, -30], [-1, 0, 0, 34, -30],
  [0, 0, 0, -31, 30], [0, 0, 0, -31, 34], [-1, -1, 1, -32, 31], [0, 0, 0, -32, 36],
  [0, -1, 0, -32, 38], [-1, 0, 0, -32, 40], [-1, -1, 1, 32, -31], [0, 0, 0, 37, -31],
  [0, -1, 0, 39, -31], [-1, 0, 0, 41, -31], [0, 1, -1, -33, 32], [0, 0, 0, -33, 42],
  [0, 1, -1, 33, -32], [0, 0, 0, 43, -32], [0, 0, 0, 32, -33], [1, 0, 0, -34, 33],
  [0, 0, 0, -35, 43], [-1, 0, 0, 44, -34], [0, 0, 0, 35, -34], [0, 0, 0, 44, -35],
  [-1, 0, 0, -37, 43], [0, -1, 0, -37, 43], [0, 0, 0, -37, 35], [-1, 0, 0, 44, -36],
  [0, -1, 0, 44, -36], [0, 0, 0, 36, -36], [0, 0, 0, -38, 43], [-1, 0, 0, -39, 43],
  [0, 1, 0, -39, 37], [-1, 0, 0, 44, -38], [0, 1, 0, 38, -38], [0, 0, 0, -40, 32],
  [0, 0, 0, 33, -39], [0, -1, 0, -41, 43], [1, 0, 0, -41, 39], [0, -1, 0, 44, -40],
  [1, 0, 0, 40, -40], [0, 0, 0, -42, 31], [0, 0, 0, 32, -41], [0, 0, -1, -43, 43],
  [0, 0, 0, -43, 41], [0, 0, -1, 44, -42], [0, 0, 0, 42, -42], [1, 0, 0, 30, -44],
  [0, 0, 0, -1, -29], [0, 0, 0, -29, -1], [0, 0, 0, -29, -44], [0, 0, 0, 0, -73],
  [0, 0, 0, -1, -43], [0, 0, 0, 1, -45]]

theorem main (n : Nat) (h : 1 ≤ n) :
    (Wins S [n, 0, 0, 0, 0] ↔ Prime n) ∧ (Loses S [n, 0, 0, 0, 0] ↔ ¬ Prime n) := by
  have ⟨wins, loses⟩ := _root_.main n h
  exact ⟨wins.trans (machine_tells_primes n).1, loses.trans (machine_tells_primes n).2⟩

end Primes

#print axioms Primes.main
