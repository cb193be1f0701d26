import Vecgame.Plain

/-! # Pairing the codes of an encoding with the places of the plain game -/

structure Pair where (mover : Player) (code : Int) (place : Place) deriving DecidableEq

def Pair.reach (successors : Pair → List Pair) :
    (fuel : Nat) → (pending found : List Pair) → List Pair
  | 0, _, found | _, [], found => found
  | fuel + 1, pair :: pending, found =>
    if pair ∈ found then reach successors fuel pending found
    else reach successors fuel (successors pair ++ pending) (pair :: found)

namespace Machine
variable (M : Machine)

/-- Unless the machine opens by lowering n, one player takes 1 and the other gives it back. -/
def entries : List Place := [.state M.start, .choose [[{ low := 1 }]] (.state M.start)]

variable {M}

theorem enters {Good} (refereed : Refereed M.registers Good) {entry : Place}
    (among : entry ∈ M.entries) {r : List Int} (fits : M.Fits r) (positive : 1 ≤ r.getD 0 0) :
    Good .first (entry, r) ↔ inStates Good .first M.start r := by
  obtain rfl | rfl : entry = _ ∨ entry = _ := by simpa [entries] using among
  · rfl
  obtain ⟨length, legal⟩ := fits
  rw [eq_vector length] at legal ⊢
  rw [legal_vector] at legal
  rw [refereed.choose legal]
  refine and_iff_right ⟨_, List.mem_singleton_self _, fun i inside => ?_⟩
  cases i
  · exact ⟨positive, nofun⟩
  · exact ⟨legal _ inside, nofun⟩

end Machine
