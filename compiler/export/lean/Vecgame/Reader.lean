import Vecgame.Certificate

/-! # Reading a certificate
Lean takes far longer over a long list than over a string. A misreading can only spoil a proof. -/

def numbers (text : String) : List (List Nat) :=
  (text.splitOn "\n").map (fun line => (line.splitOn " ").filterMap (·.toNat?)) |>.filter (· ≠ [])

/-- A line of `rows` is 1 if the state accepts, and then the state after each letter. A line of
`lemmas` is 1 if it is won, then its start, offset, control and moves. -/
def Certificate.read (base : Nat) (divisors weights : List Nat) (rows lemmas : String) :
    Certificate where
  divisors
  weights
  automaton := ⟨base, (numbers rows).toArray.map fun row => (row.head? == some 1, row.tail.toArray)⟩
  lemmas := (numbers lemmas).filterMap fun
    | won :: start :: offset :: rest =>
      let (control, moves) := rest.splitAt divisors.length
      some { won := won == 1, control := control.map .ofNat, start, offset, moves }
    | _ => none
