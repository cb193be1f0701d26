import Vecgame.Comparison
import Vecgame.Condition

/-! # Claims
A claim's meaning unfolds to ordinary mathematics, so a theorem can be stated without this file. -/

inductive Linear
  | input
  | times (factor : Nat) (term : Linear)
  | plus (term : Linear) (offset : Nat)

namespace Linear

def value (n : Nat) : Linear → Nat
  | input => n
  | times factor term => factor * term.value n
  | plus term offset => term.value n + offset

def factor : Linear → Nat
  | input => 1
  | times factor term => factor * term.factor
  | plus term _ => term.factor

theorem value_eq (n : Nat) (term : Linear) : term.factor * n + term.value 0 = term.value n := by
  induction term <;> grind [value, factor]

end Linear

/-- Makes any comparison from the conditions that a number is at most some bound. -/
def Comparison.condition (atMost : Int → Condition) (bound : Int) : Comparison → Condition
  | .equal => ((atMost bound).implies (atMost (bound - 1))).negation
  | .unequal => (atMost bound).implies (atMost (bound - 1))
  | .less => atMost (bound - 1)
  | .atMost => atMost bound
  | .greater => (atMost bound).negation
  | .atLeast => (atMost (bound - 1)).negation

theorem Comparison.holds_condition {A : Automaton} {x : List Int} {atMost : Int → Condition}
    {value : Nat} (means : ∀ bound, (atMost bound).holds A x = decide (value ≤ bound))
    (bound : Nat) (comparison : Comparison) :
    (comparison.condition atMost bound).holds A x ↔ comparison.Holds value bound := by
  cases comparison <;> simp [condition, Holds, Condition.implies, means] <;> omega

inductive Claim
  | always
  | never
  | compare (term : Linear) (comparison : Comparison) (bound : Nat)
  | remainder (term : Linear) (modulus : Nat) (comparison : Comparison) (bound : Nat)
  | power (term : Linear) (radix : Nat)
  | not (one : Claim)
  | and (one other : Claim)
  | or (one other : Claim)
  | iff (one other : Claim)

namespace Claim

def Holds (n : Nat) : Claim → Prop
  | always => True
  | never => False
  | compare term comparison bound => comparison.Holds (term.value n) bound
  | remainder term modulus comparison bound => comparison.Holds (term.value n % modulus) bound
  | power term radix => ∃ k, term.value n = radix ^ k
  | not one => ¬ one.Holds n
  | and one other => one.Holds n ∧ other.Holds n
  | or one other => one.Holds n ∨ other.Holds n
  | iff one other => one.Holds n ↔ other.Holds n

def condition : Claim → Condition
  | always => .constant true
  | never => .constant false
  | compare term comparison bound =>
    comparison.condition (fun most => .first (.atMost term.factor (most - term.value 0))) bound
  | remainder term modulus comparison bound =>
    comparison.condition (.first <| .remainderAtMost term.factor (term.value 0) modulus ·) bound
  | power term radix => .first (.power term.factor (term.value 0) radix)
  | not one => one.condition.negation
  | and one other => (one.condition.implies other.condition.negation).negation
  | or one other => one.condition.either other.condition
  | iff one other =>
    (one.condition.either other.condition).implies
      (one.condition.implies other.condition.negation).negation

theorem holds_condition (A : Automaton) (n : Nat) (claim : Claim) :
    claim.condition.holds A [n] ↔ claim.Holds n := by
  induction claim with
  | compare term comparison bound =>
    refine comparison.holds_condition (fun most => ?_) bound
    simp [Condition.holds, Property.holds, ← term.value_eq n]
    omega
  | remainder term modulus comparison bound =>
    refine comparison.holds_condition (fun most => ?_) bound
    simp only [Condition.holds, Property.holds, List.headD, Int.toNat_natCast, term.value_eq]
  | power term radix =>
    simp [condition, Holds, Condition.holds, Property.holds, term.value_eq, isPower_iff]
  | _ => simp [condition, Holds, Condition.holds, Condition.implies] <;> grind

end Claim
