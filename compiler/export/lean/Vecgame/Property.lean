import Vecgame.Powers

/-! # Properties of one number
Each has a *derivative*: what it says of the other digits, once the last is known. -/

/-- In each, `n` enters as `factor * n + offset`. -/
inductive Property
  | atMost (factor : Nat) (bound : Int)
  | remainderAtMost (factor offset modulus : Nat) (bound : Int)
  | power (factor offset radix : Nat)
  deriving DecidableEq, Hashable

namespace Property

def holds (n : Nat) : Property → Bool
  | atMost factor bound => (factor * n : Nat) ≤ bound
  | remainderAtMost factor offset modulus bound => ((factor * n + offset) % modulus : Nat) ≤ bound
  | power factor offset radix => isPower radix (factor * n + offset)

/-- Divides the factor out of the bound, or there would be as many derivatives as the factor. -/
def reducedAtMost (factor : Nat) (bound : Int) : Property :=
  if factor = 0 then atMost 0 bound else atMost 1 (bound / factor)

theorem holds_reducedAtMost (factor n : Nat) (bound : Int) :
    (reducedAtMost factor bound).holds n = (atMost factor bound).holds n := by
  unfold reducedAtMost
  split
  · simp only [*]
  · simp only [holds, Int.le_ediv_iff_mul_le (show (0 : Int) < factor by omega)]
    grind

/-- Divides the radix out of the factor, so that derivatives do not grow for ever. Where the
radix cannot divide the number, only the power 1 is left. -/
def reducedPower (factor offset radix : Nat) : Property :=
  if ¬ factor.gcd radix ∣ offset then atMost factor (1 - offset)
  else if _ : 2 ≤ radix ∧ 0 < factor ∧ radix ∣ factor then
    reducedPower (factor / radix) (offset / radix) radix
  else power factor offset radix
decreasing_by exact Nat.div_lt_self (by omega) (by omega)

theorem holds_reducedPower (factor offset radix n : Nat) :
    (reducedPower factor offset radix).holds n = isPower radix (factor * n + offset) := by
  fun_induction reducedPower with
  | case1 factor offset apart =>
    rw [Nat.dvd_add_iff_right (Nat.dvd_mul_right_of_dvd (Nat.gcd_dvd_left factor radix) n)] at apart
    rw [Bool.eq_iff_iff, isPower_of_not_dvd (mt (Nat.dvd_trans (Nat.gcd_dvd_right _ _)) apart),
      holds, decide_eq_true_eq]
    omega
  | case2 factor offset also divides ih =>
    rw [Nat.gcd_eq_right divides.2.2, Decidable.not_not] at also
    rw [ih, ← isPower_mul divides.1, Nat.mul_add, ← Nat.mul_assoc, Nat.mul_div_cancel' also,
      Nat.mul_div_cancel' divides.2.2]
  | case3 => rfl

def derive (base digit : Nat) : Property → Property
  | atMost factor bound => reducedAtMost factor ((bound - factor * digit) / base)
  | remainderAtMost factor offset modulus bound =>
    remainderAtMost (factor * base % modulus) ((factor * digit + offset) % modulus) modulus bound
  | power factor offset radix => reducedPower (factor * base) (factor * digit + offset) radix

theorem holds_derive {base : Nat} (positive : 0 < base) (digit n : Nat) (property : Property) :
    (property.derive base digit).holds n = property.holds (base * n + digit) := by
  have spread (factor offset : Nat) :
      factor * (base * n + digit) + offset = factor * base * n + (factor * digit + offset) := by
    grind
  cases property with
  | atMost factor bound =>
    rw [derive, holds_reducedAtMost]
    simp only [holds, Int.le_ediv_iff_mul_le (Int.natCast_pos.2 positive)]
    grind
  | remainderAtMost factor offset modulus bound =>
    simp only [derive, holds, spread]
    rw [Nat.add_mod, Nat.mod_mul_mod, Nat.mod_mod, ← Nat.add_mod]
  | power factor offset radix => rw [derive, holds_reducedPower, holds, spread]

end Property
