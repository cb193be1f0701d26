/-! # Powers of a number -/

def isPower (radix n : Nat) : Bool := (List.range (n.log2 + 2)).any (n == radix ^ ·)

theorem isPower_iff {radix n : Nat} : isPower radix n ↔ ∃ k, n = radix ^ k := by
  simp only [isPower, List.any_eq_true, List.mem_range, beq_iff_eq]
  refine ⟨fun ⟨k, _, power⟩ => ⟨k, power⟩, fun ⟨k, power⟩ => ?_⟩
  match radix, k with
  | _, 0 => exact ⟨0, by omega, power⟩
  | 0, _ + 1 | 1, _ + 1 => exact ⟨1, by omega, by simpa using power⟩
  | radix + 2, k =>
    have small : 2 ^ k ≤ n := power ▸ Nat.pow_le_pow_left (by omega) k
    have := (Nat.le_log2 (by have := Nat.two_pow_pos k; omega)).2 small
    exact ⟨k, by omega, power⟩

theorem isPower_mul {radix : Nat} (large : 2 ≤ radix) (n : Nat) :
    isPower radix (radix * n) = isPower radix n := by
  rw [Bool.eq_iff_iff, isPower_iff, isPower_iff]
  refine ⟨fun ⟨k, power⟩ => ?_, fun ⟨k, power⟩ => ⟨k + 1, by rw [power, Nat.pow_succ']⟩⟩
  match k with
  | 0 => have := Nat.eq_one_of_mul_eq_one_right power; omega
  | k + 1 => exact ⟨k, Nat.eq_of_mul_eq_mul_left (by omega) (power.trans Nat.pow_succ')⟩

theorem isPower_of_not_dvd {radix n : Nat} (apart : ¬ radix ∣ n) : isPower radix n ↔ n ≤ 1 := by
  have : n ≠ 0 := fun zero => apart (zero ▸ Nat.dvd_zero radix)
  rw [isPower_iff]
  refine ⟨fun ⟨k, power⟩ => ?_, fun _ => ⟨0, by simp; omega⟩⟩
  match k with
  | 0 => exact Nat.le_of_eq power
  | k + 1 => exact absurd ⟨_, power.trans Nat.pow_succ'⟩ apart
