/-! # A game with two coordinates that the first player wins exactly when n is prime
This continues the theorem that vecgame writes for `primes_two_registers.vg`:

    vecgame compile primes_two_registers.vg --encoding residue --lean machine.lean
    cat machine.lean primes_two_coordinates.lean | lean --stdin

The tuples `S` at the end of `machine.lean` are those of `primes_two_coordinates.tuples`. -/

namespace Primes

/-- The walls are the triangular numbers. The gap below `wall g` is g. -/
def wall : Nat → Nat
  | 0 => 0
  | g + 1 => wall g + (g + 1)

def IsWall (b : Nat) : Prop := ∃ g, b = wall g

theorem twice_wall (g : Nat) : 2 * wall g = (g + 1) * g := by induction g <;> grind [wall]

theorem wall_le {g h : Nat} (below : g ≤ h) : wall g ≤ wall h := by
  induction below <;> grind [wall]

/-- From one wall to the next, only the two ends are walls. -/
theorem isWall_iff {g j : Nat} (near : j ≤ g + 1) : IsWall (wall g + j) ↔ j = 0 ∨ j = g + 1 := by
  refine ⟨fun ⟨h, same⟩ => ?_, ?_⟩
  · have := @wall_le h g
    have := @wall_le (g + 1) h
    grind [wall]
  · rintro (rfl | rfl)
    · exact ⟨g, rfl⟩
    · exact ⟨g + 1, rfl⟩

section
variable {Good : Player → String → List Int → Prop} (solved : ∀ r, machine.SolvedAt Good r)

/-- The state `Wall` tells whether b is a wall. -/
def Tells (Good : Player → String → List Int → Prop) (b : Nat) : Prop :=
  ∀ mover (a : Nat), Good mover "Wall" [a, b] ↔ IsWall b

include solved

theorem by_rules (mover state r) :
    Good mover state r ↔ ∃ rule ∈ machine.rules.filter (·.state = state),
      (∀ test ∈ rule.guard, test.Holds r) ∧ Legal (add r rule.delta) ∧
        rule.ending.Serves Good mover (add r rule.delta) := by
  simp only [solved r mover state, List.mem_filter, decide_eq_true_eq, and_assoc]

/-- Goes through the rules of the state on the left. -/
local macro "play" solved:term : tactic => `(tactic| (
  rw [by_rules $solved]
  simp only [machine, List.filter, String.reduceEq, decide_true, decide_false]
  simp [Test.Holds, Comparison.Holds, Ending.Serves, ← Int.sub_eq_add_neg]))

theorem not_wall {b : Nat} (tells : Tells Good b) (mover) (a : Nat) :
    Good mover "NotWall" [a, b] ↔ ¬ IsWall b := by
  play solved; rw [tells]

theorem last {b : Nat} (tells : Tells Good b) (mover) (a : Nat) :
    Good mover "Last" [a, b] ↔ ¬ IsWall b ∨ 0 < a := by
  play solved; rw [tells]; grind

theorem gap {g j : Nat} (tells : ∀ b ≤ wall g + j, Tells Good b) (near : j ≤ g) (mover) (a : Nat) :
    Good mover "Gap" [a, (wall g + j + 1 : Nat)] ↔ a = j + 1 := by
  induction a generalizing j with
  | zero => play solved
  | succ a ih =>
    have here := tells _ (Nat.le_refl _)
    have walls := @isWall_iff g j (by omega)
    have stop := last solved here mover.other a
    have onward : Good mover.other "InGap" [a, (wall g + j : Nat)] ↔ j = 0 ∨ a ≠ j := by
      have := not_wall solved here mover a
      cases j with
      | zero => play solved; grind
      | succ j =>
        have := @ih j (fun b _ => tells b (by omega)) (by omega)
        play solved; grind
    play solved
    grind

theorem parts {b : Nat} (tells : ∀ c ≤ b, Tells Good c) (mover) (a : Nat) :
    Good mover "Parts" [a, b] ↔ ¬ ∃ g, b = wall (g + 1) ∧ a = g + 1 := by
  have measured (g) (same : b = wall (g + 1)) : Good mover.other "Gap" [a, b] ↔ a = g + 1 :=
    same ▸ gap solved (j := g) (fun c _ => tells c (by grind [wall])) (Nat.le_refl g) _ a
  have choice : Good mover "Parts" [a, b] ↔ ¬ (IsWall b ∧ Good mover.other "Gap" [a, b]) := by
    play solved; rw [tells b (Nat.le_refl b)]; grind
  refine choice.trans <| not_congr ⟨fun ⟨⟨g, same⟩, good⟩ => ?_,
    fun ⟨g, same, size⟩ => ⟨⟨_, same⟩, (measured g same).2 size⟩⟩
  cases g with
  | zero => exact absurd good (by rw [same, wall]; play solved)
  | succ g => exact ⟨g, same, (measured g same).1 good⟩

theorem split {b : Nat} (tells : ∀ c < b, Tells Good c) (mover) (a : Nat) :
    Good mover "Split" [a, b] ↔ ∃ g, a + b = wall (g + 2) ∧ a ≤ g + 1 := by
  induction b generalizing a with
  | zero => play solved; grind [wall]
  | succ b ih =>
    have more : Good mover.other "NotSplit" [(a + 1 : Nat), b] ↔
        ¬ Good mover "Split" [(a + 1 : Nat), b] := by play solved; omega
    have choice : Good mover "Split" [a, (b + 1 : Nat)] ↔
        Good mover "Split" [(a + 1 : Nat), b] ∨ ¬ Good mover.other "Parts" [a, b] := by
      clear ih
      play solved; grind
    rw [choice, ih (fun c _ => tells c (by omega)), parts solved fun c _ => tells c (by omega),
      Classical.not_not, ← exists_or]
    exact exists_congr fun g => by simp only [wall]; omega

theorem tells (b : Nat) : Tells Good b := by
  induction b using Nat.strongRecOn with | _ b below
  have walls : IsWall b ↔ b ≤ 1 ∨ ∃ g, 0 + b = wall (g + 2) ∧ 0 ≤ g + 1 := by
    refine ⟨fun | ⟨0, same⟩ | ⟨1, same⟩ => .inl (by simp [same, wall])
                | ⟨g + 2, same⟩ => .inr ⟨g, by omega⟩, ?_⟩
    rintro (small | ⟨g, same, _⟩)
    · simpa [wall] using (@isWall_iff 0 b small).2 (by omega)
    · exact ⟨g + 2, by omega⟩
  intro mover a
  rw [← split solved below mover] at walls
  induction a with
  | zero =>
    have : Good mover.other "NotSplit" [0, b] ↔ ¬ Good mover "Split" [0, b] := by play solved
    play solved; grind
  | succ a ih =>
    have : Good mover.other "NotWall" [a, b] ↔ ¬ Good mover "Wall" [a, b] := by play solved
    play solved; grind

/-- One step of the ball. At a wall it stops or turns, and elsewhere it goes on. -/
theorem step (mover) (a b : Nat) :
    (Good mover "Up" [(a + 1 : Nat), b] ↔
      IsWall (b + 1) ∧ (a = 0 ∨ Good mover "Down" [a, (b + 1 : Nat)]) ∨
        ¬ IsWall (b + 1) ∧ Good mover "Up" [a, (b + 1 : Nat)]) ∧
    (Good mover "Down" [(a + 1 : Nat), (b + 1 : Nat)] ↔
      IsWall b ∧ (a = 0 ∨ Good mover "Up" [a, b]) ∨ ¬ IsWall b ∧ Good mover "Down" [a, b]) := by
  have disputes (c : Nat) :
      (Good mover.other "Rising" [a, c] ↔ IsWall c ∨ ¬ Good mover "Up" [a, c]) ∧
      (Good mover.other "Falling" [a, c] ↔ IsWall c ∨ ¬ Good mover "Down" [a, c]) ∧
      (Good mover.other "Top" [a, c] ↔ ¬ IsWall c ∨ ¬ Good mover "Down" [a, c]) ∧
      (Good mover.other "Bottom" [a, c] ↔ ¬ IsWall c ∨ ¬ Good mover "Up" [a, c]) := by
    refine ⟨?_, ?_, ?_, ?_⟩ <;> play solved <;>
      simp [tells solved c mover a, not_wall solved (tells solved c)]
  constructor
  · have := disputes (b + 1)
    have := last solved (tells solved (b + 1)) mover.other a
    clear disputes
    play solved; grind
  · have := disputes b
    have := last solved (tells solved b) mover.other a
    clear disputes
    play solved; grind

/-- The ball is between walls that are g + 1 apart, and has made j steps since it left one. -/
theorem bounce (g : Nat) (mover) (a : Nat) : ∀ j ≤ g,
    (Good mover "Up" [a, (wall g + j : Nat)] ↔ 0 < a ∧ g + 1 ∣ a + j) ∧
    (Good mover "Down" [a, (wall g + (g - j) + 1 : Nat)] ↔ 0 < a ∧ g + 1 ∣ a + j) := by
  induction a with
  | zero => intro j _; constructor <;> play solved
  | succ a ih =>
    intro j near
    rw [(step solved ..).1, (step solved ..).2, Nat.add_assoc _ j, isWall_iff (by omega),
      isWall_iff (by omega), show a + 1 + j = a + (j + 1) by omega]
    by_cases arrives : j = g
    · have ⟨up, down⟩ := ih 0 (by omega)
      simp only [Nat.sub_zero, Nat.add_assoc] at down
      rw [arrives, Nat.sub_self, up, down, ← Nat.dvd_add_iff_left (Nat.dvd_refl _)]
      cases a <;> simp
    · have ⟨up, down⟩ := ih (j + 1) (by omega)
      rw [show wall g + (g - (j + 1)) + 1 = wall g + (g - j) by omega] at down
      have := @Nat.le_of_dvd (g + 1) (0 + (j + 1))
      rw [up, down]
      grind

theorem carry (mover) (a b : Nat) :
    Good mover "Carry" [a, b] ↔ ∃ g, b ≤ wall g ∧ 2 * wall g < a + 2 * b ∧ g + 1 ∣ a + 2 * b := by
  induction a using Nat.strongRecOn generalizing b with | _ a ih
  have release : ¬ Good mover.other "Bottom" [a, b] ↔
      ∃ g, b = wall g ∧ 0 < a ∧ g + 1 ∣ a + 2 * b := by
    have : ¬ Good mover.other "Bottom" [a, b] ↔ IsWall b ∧ Good mover "Up" [a, b] := by
      rw [← Classical.not_not (a := _ ∧ _)]; apply not_congr
      play solved; rw [tells solved]; grind
    rw [this, IsWall, ← exists_and_right]
    refine exists_congr fun g => and_congr_right fun same => ?_
    rw [same, twice_wall, ← Nat.dvd_add_iff_left (Nat.dvd_mul_right ..)]
    exact (bounce solved g mover a 0 (by omega)).1
  have choice : Good mover "Carry" [a, b] ↔
      2 ≤ a ∧ Good mover "Carry" [(a - 2 : Nat), (b + 1 : Nat)] ∨
        ¬ Good mover.other "Bottom" [a, b] := by
    have : Good mover.other "NotCarry" [(a - 2 : Nat), (b + 1 : Nat)] ↔
        ¬ Good mover "Carry" [(a - 2 : Nat), (b + 1 : Nat)] := by play solved; omega
    clear ih release
    play solved; grind
  rw [choice, release]
  by_cases enough : 2 ≤ a
  · rw [ih _ (by omega), show a - 2 + 2 * (b + 1) = a + 2 * b by omega, and_iff_right enough,
      ← exists_or]
    exact exists_congr fun g => by grind
  · simp only [enough, false_and, false_or]
    exact exists_congr fun g => by grind

end

def Prime (n : Nat) : Prop := 2 ≤ n ∧ ∀ d, d ∣ n → d = 1 ∨ d = n

/-- A composite number has a divisor g + 1 that is at most its square root. -/
theorem prime_iff {n : Nat} (large : 2 ≤ n) :
    Prime n ↔ ¬ ∃ g, 1 ≤ wall g ∧ 2 * wall g < n ∧ g + 1 ∣ n := by
  refine ⟨fun ⟨_, only⟩ ⟨g, positive, below, divides⟩ => ?_, fun none => ⟨large, ?_⟩⟩
  · have := only _ divides
    cases g <;> grind [wall]
  have smaller (d e : Nat) (product : n = d * e) (order : d ≤ e) : d = 1 := by
    match d with
    | 0 => omega
    | 1 => rfl
    | g + 2 =>
      refine absurd ⟨g + 1, by grind [wall], ?_, e, product⟩ none
      rw [twice_wall, product]
      exact Nat.mul_lt_mul_of_pos_left order (by omega)
  rintro d ⟨e, product⟩
  rcases Nat.le_total d e with order | order
  · exact .inl (smaller d e product order)
  · simp [product, smaller e d (by rw [product, Nat.mul_comm]) order]

theorem machine_tells_primes (n : Nat) :
    (machine.Awards n .first ↔ Prime n) ∧ (machine.Awards n .second ↔ ¬ Prime n) := by
  refine Machine.awards_iff fun Good solved => ?_
  show Good .first "the opening" [n, 0] ↔ _
  rw [by_rules solved]
  match n with
  | 0 | 1 => simp [machine, Prime]
  | n + 2 =>
    rw [prime_iff (by omega), ← carry solved .second n 1]
    simp +arith [machine, Ending.Serves, Player.other]

theorem main (n : Nat) (h : 1 ≤ n) : (Wins S [n, 0] ↔ Prime n) ∧ (Loses S [n, 0] ↔ ¬ Prime n) := by
  have ⟨wins, loses⟩ := _root_.main n h
  exact ⟨wins.trans (machine_tells_primes n).1, loses.trans (machine_tells_primes n).2⟩

end Primes

#print axioms Primes.main
