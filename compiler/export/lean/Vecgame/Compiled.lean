import Vecgame.Minimal
import Vecgame.Pairs

/-! # Checking a compilation
The tuples are read back as a table, and its codes are paired with the places of the plain game.
Neither guess is trusted: `CompilesTo` says what must come of them. -/

/-- `S` is the opening, the rows, and six penalties, of which the first shows the floor. -/
def Table.read (registers : Nat) (S : List (List Int)) : Table :=
  let floor := -(S.getD (S.length - 6) []).getD (registers + 1) 0
  let opening := S.headD []
  let row (v : List Int) : Row :=
    let x := v.getD registers 0
    let y := v.getD (registers + 1) 0
    if x < 0 then ⟨.first, -x, v.take registers, y⟩ else ⟨.second, -y, v.take registers, x⟩
  ⟨registers, floor, opening.getD (registers + 1) 0, opening.take registers,
    (S.tail.take (S.length - 7)).map row⟩

/-- A game lists a tuple once. Two checks have different codes, even if they are alike. -/
def distinct : List (List Int × Place) → List (List Int × Place)
  | [] => []
  | option :: rest => option :: (distinct rest).filter fun other =>
    other.2 matches .check .. || other ≠ option

theorem mem_distinct {option} {options : List (List Int × Place)} :
    option ∈ distinct options ↔ option ∈ options := by
  induction options <;> grind [distinct]

namespace Machine
variable (M : Machine) (T : Table)

def successors (pair : Pair) : List Pair :=
  ((T.options pair.mover pair.code).zip (distinct (M.options pair.mover pair.place))).map
    fun (coded, plain) => ⟨pair.mover.other, coded.2, plain.2⟩

/-- Paired places offer the same deltas, which lead to paired places. -/
def Mirrors (first : Pair) (pairs : List Pair) : Prop := first ∈ pairs ∧ ∀ pair ∈ pairs,
  (T.options pair.mover pair.code).map (·.1) =
    (distinct (M.options pair.mover pair.place)).map (·.1) ∧
  ∀ next ∈ M.successors T pair, next ∈ pairs

-- With an instance for each level, the table and the pairs are arguments, and are computed once.
instance (first : Pair) (pairs : List Pair) : Decidable (M.Mirrors T first pairs) := by
  unfold Mirrors; infer_instance

def Encodes : Prop := T.WellFormed ∧ ∃ entry ∈ M.entries,
  let first : Pair := ⟨.first, 0, entry⟩
  M.Mirrors T first (Pair.reach (M.successors T) (T.tuples.length + 1) [first] [])

instance : Decidable (M.Encodes T) := inferInstanceAs (Decidable (_ ∧ _))

def CompilesTo (S : List (List Int)) : Prop :=
  M.WellFormed ∧ (Table.read M.registers S).tuples = S ∧ M.Encodes (Table.read M.registers S)

instance (S : List (List Int)) : Decidable (M.CompilesTo S) := inferInstanceAs (Decidable (_ ∧ _))

variable {M T}

theorem partner {α β : Type} {one : List (List Int × α)} {other : List (List Int × β)}
    (same : one.map (·.1) = other.map (·.1)) {option} (listed : option ∈ one) :
    ∃ target, (option.1, target) ∈ other ∧ (option, option.1, target) ∈ one.zip other ∧
      ((option.1, target), option) ∈ other.zip one := by
  induction one generalizing other with
  | nil => contradiction
  | cons head tail ih =>
    obtain ⟨⟨_, target⟩, rest, rfl, rfl, tails⟩ := List.map_eq_cons_iff.1 same.symm
    rcases List.mem_cons.1 listed with rfl | listed
    · exact ⟨target, by simp⟩
    · exact (ih tails.symm listed).imp (by simp +contextual)

theorem forces_coded {pair : Pair} {pairs : List Pair} (mirrors : M.Mirrors T pair pairs)
    (r : List Int) (winner : Player) :
    Forces (Steps M.options) winner pair.mover (pair.place, r) ↔
      Forces (Steps T.options) winner pair.mover (pair.code, r) := by
  obtain ⟨listed, mirrors⟩ := mirrors
  refine Forces.embed (fun mover p p' => p.2 = p'.2 ∧ ⟨mover, p'.1, p.1⟩ ∈ pairs)
    ?_ ?_ ⟨rfl, listed⟩
  · rintro mover ⟨place, r⟩ ⟨code, _⟩ _ ⟨rfl, paired⟩ ⟨option, offered, legal, rfl⟩
    have ⟨same, closed⟩ := mirrors _ paired
    have ⟨target, offered, _, zipped⟩ := partner same.symm (mem_distinct.2 offered)
    exact ⟨_, ⟨_, offered, legal, rfl⟩, rfl, closed _ (List.mem_map_of_mem zipped)⟩
  · rintro mover ⟨place, r⟩ ⟨code, _⟩ _ ⟨rfl, paired⟩ ⟨option, offered, legal, rfl⟩
    have ⟨same, closed⟩ := mirrors _ paired
    have ⟨target, offered, zipped, _⟩ := partner same offered
    exact .inr ⟨_, ⟨_, mem_distinct.1 offered, legal, rfl⟩, rfl,
      closed _ (List.mem_map_of_mem zipped)⟩

theorem sound {S : List (List Int)} (compiles : M.CompilesTo S) (n : Nat) (positive : 1 ≤ n) :
    let start := (n : Int) :: List.replicate (M.registers - 1) 0 ++ [0, 0]
    (Wins S start ↔ M.Awards n .first) ∧ (Loses S start ↔ M.Awards n .second) := by
  obtain ⟨formed, same, table, entry, among, mirrors⟩ := compiles
  have fits : M.Fits (n :: List.replicate (M.registers - 1) 0) :=
    ⟨by have := formed.1; simp; omega, legal_cons.2 ⟨by omega, legal_zeros _⟩⟩
  have outcome (winner) := calc M.Awards n winner
    _ ↔ _ := forces_plain formed fits fun _ refereed => enters refereed among fits (by simp; omega)
    _ ↔ _ := forces_coded mirrors _ winner
    _ ↔ _ := Table.forces_tuples table fits winner
  simp only [outcome, same]
  exact forces_adds .first

end Machine
