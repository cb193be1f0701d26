import Vecgame.Forcing
import Vecgame.Positions

/-! # Two kinds of game, as relations for `Forces` -/

def Adds (S : List (List Int)) (_ : Player) (p q : List Int) : Prop :=
  ∃ v ∈ S, Legal (add p v) ∧ q = add p v

theorem forces_adds {S : List (List Int)} {p : List Int} (mover : Player) :
    (Wins S p ↔ Forces (Adds S) mover mover p) ∧
      (Loses S p ↔ Forces (Adds S) mover.other mover p) := by
  have back {winner mover p} (forces : Forces (Adds S) winner mover p) :
      if winner = mover then Wins S p else Loses S p := by
    induction forces with
    | own q move _ ih =>
      obtain ⟨v, listed, legal, rfl⟩ := move
      simpa using .intro v listed legal (by simpa using ih)
    | any _ ih =>
      simpa using .intro fun v listed legal => by simpa using ih _ ⟨v, listed, legal, rfl⟩
  have forth {winner p} (wins : Wins S p) : Forces (Adds S) winner winner p := by
    apply Wins.rec (motive_1 := fun p _ => Forces (Adds S) winner winner p)
      (motive_2 := fun p _ => Forces (Adds S) winner winner.other p) _ _ wins
    · exact fun v listed legal _ rest => .own _ ⟨v, listed, legal, rfl⟩ rest
    · exact fun _ all => .any fun _ ⟨v, listed, legal, same⟩ => same ▸ all v listed legal
  refine ⟨⟨forth, fun forces => by simpa using back forces⟩, fun ⟨all⟩ => ?_,
    fun forces => by simpa using back forces⟩
  simpa using Forces.any (Move := Adds S) (winner := mover.other) (p := p)
    fun _ ⟨v, listed, legal, same⟩ => same ▸ forth (all v listed legal)

section
variable {α : Type}

/-- The moves of a game in which each option adds to the registers and names the next place. -/
def Steps (options : Player → α → List (List Int × α)) (mover : Player)
    (p q : α × List Int) : Prop :=
  ∃ option ∈ options mover p.1, Legal (add p.2 option.1) ∧ q = (option.2, add p.2 option.1)

/-- Some option leaves the opponent a bad position. -/
def Helps (Good : Player → α × List Int → Prop) (mover : Player) (r : List Int)
    (options : List (List Int × α)) : Prop :=
  ∃ option ∈ options, Legal (add r option.1) ∧ ¬ Good mover.other (option.2, add r option.1)

theorem helps_iff {options : Player → α → List (List Int × α)} {Good mover p} :
    (∃ q, Steps options mover p q ∧ ¬ Good mover.other q) ↔
      Helps Good mover p.2 (options mover p.1) :=
  ⟨fun ⟨_, ⟨option, listed, legal, same⟩, bad⟩ => ⟨option, listed, legal, same ▸ bad⟩,
    fun ⟨option, listed, legal, bad⟩ => ⟨_, ⟨option, listed, legal, rfl⟩, bad⟩⟩

end
