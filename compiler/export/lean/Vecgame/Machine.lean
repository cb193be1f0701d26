import Vecgame.Game
import Vecgame.Comparison

/-! # State machines -/

inductive Player | first | second deriving DecidableEq

def Player.other : Player → Player | first => second | second => first

/-- `Forces Move winner mover p`: the winner can force the other to run out of moves. -/
inductive Forces {α : Type} (Move : Player → α → α → Prop) (winner : Player) : Player → α → Prop
  | own {p} (q) : Move winner p q → Forces Move winner winner.other q → Forces Move winner winner p
  | any {p} : (∀ q, Move winner.other p q → Forces Move winner winner q) →
      Forces Move winner winner.other p

inductive Ending | goTo (state : String) | win | accept | reject deriving DecidableEq

structure Test where (register : Nat) (comparison : Comparison) (bound : Int)

def Test.Holds (test : Test) (registers : List Int) : Prop :=
  test.comparison.Holds (registers.getD test.register 0) test.bound

structure Rule where (state : String) (guard : List Test) (delta : List Int) (ending : Ending)

structure Machine where (registers : Nat) (start : String) (rules : List Rule)

/-- After `win` nobody can move. After `accept` only the first player can, and wins. -/
inductive Machine.Move (M : Machine) : Player → Ending × List Int → Ending × List Int → Prop
  | play {mover r} (rule) : rule ∈ M.rules → (∀ test ∈ rule.guard, test.Holds r) →
      Legal (add r rule.delta) → M.Move mover (.goTo rule.state, r) (rule.ending, add r rule.delta)
  | accept {r} : M.Move .first (.accept, r) (.win, r)
  | reject {r} : M.Move .second (.reject, r) (.win, r)

/-- Play starts with n in the first register. -/
def Machine.Awards (M : Machine) (n : Nat) (winner : Player) : Prop :=
  Forces M.Move winner .first (.goTo M.start, n :: List.replicate (M.registers - 1) 0)
