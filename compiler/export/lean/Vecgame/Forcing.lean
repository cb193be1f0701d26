import Vecgame.Machine

/-! # Ways to show who wins
A *solution* calls a position good for the mover exactly if some move leaves the opponent a bad one.
Draws allow several solutions, and a player wins where all of them agree. -/

@[simp] theorem Player.other_other (player : Player) : player.other.other = player := by
  cases player <;> rfl

@[simp] theorem Player.other_ne (player : Player) : player.other ≠ player := by
  cases player <;> decide

@[simp] theorem Player.ne_other (player : Player) : player ≠ player.other := player.other_ne.symm

theorem Player.eq_or_other (one player : Player) : one = player ∨ one = player.other := by
  cases one <;> cases player <;> decide

section
variable {α β : Type} {Move : Player → α → α → Prop} {winner mover : Player} {p : α}

def SolvesAt (Move : Player → α → α → Prop) (Good : Player → α → Prop) (p : α) : Prop :=
  ∀ mover, Good mover p ↔ ∃ q, Move mover p q ∧ ¬ Good mover.other q

theorem Forces.good {Good : Player → α → Prop} (Kept : α → Prop)
    (keeps : ∀ mover p q, Kept p → Move mover p q → Kept q)
    (solves : ∀ p, Kept p → SolvesAt Move Good p) (forces : Forces Move winner mover p)
    (kept : Kept p) : Good mover p ↔ mover = winner := by
  induction forces with
  | own q move _ ih => simpa [solves _ kept _] using ⟨q, move, by simp [ih (keeps _ _ _ kept move)]⟩
  | any _ ih =>
    simpa [solves _ kept _] using fun q move => by simp [ih q move (keeps _ _ _ kept move)]

/-- The solution that counts every draw against the winner. -/
theorem Forces.solves (Move : Player → α → α → Prop) (winner : Player) (p : α) :
    SolvesAt Move (fun mover p => Forces Move winner mover p ↔ mover = winner) p := by
  have unfolded {mover} (forces : Forces Move winner mover p) :
      if mover = winner then ∃ q, Move mover p q ∧ Forces Move winner mover.other q
      else ∀ q, Move mover p q → Forces Move winner mover.other q := by
    cases forces <;> simp <;> grind
  intro mover
  rcases mover.eq_or_other winner with rfl | rfl
  · simpa using ⟨fun forces => by simpa using unfolded forces,
      fun ⟨q, move, rest⟩ => .own q move rest⟩
  · have : Forces Move winner winner.other p ↔ _ :=
      ⟨fun forces => by simpa using unfolded forces, .any⟩
    simp [this]

theorem Forces.unique {rival : Player} (one : Forces Move winner mover p)
    (other : Forces Move rival mover p) : winner = rival := by
  have := other.good (fun _ => True) (by simp) (fun p _ => Forces.solves Move winner p) trivial
  cases mover <;> cases winner <;> cases rival <;> simp_all

/-- A game keeps its outcomes when its positions are renamed and losing moves are added. -/
theorem Forces.embed {Wider : Player → β → β → Prop} (Same : Player → α → β → Prop)
    (forth : ∀ mover p p' q, Same mover p p' → Move mover p q →
      ∃ q', Wider mover p' q' ∧ Same mover.other q q')
    (back : ∀ mover p p' q', Same mover p p' → Wider mover p' q' →
      Forces Wider mover.other mover.other q' ∨ ∃ q, Move mover p q ∧ Same mover.other q q')
    {p' : β} (same : Same mover p p') :
    Forces Move winner mover p ↔ Forces Wider winner mover p' := by
  constructor <;> intro forces
  · induction forces generalizing p' with
    | own q move _ ih =>
      have ⟨q', wider, same⟩ := forth _ _ _ _ same move
      exact .own q' wider (ih same)
    | any _ ih => exact .any fun q' wider => by grind [back _ _ _ _ same wider, Player.other_other]
  · induction forces generalizing p with
    | own q' wider rest ih =>
      rcases back _ _ _ _ same wider with blunder | ⟨q, move, same⟩
      · simpa using rest.unique blunder
      · exact .own q move (ih same)
    | any _ ih => exact .any fun q move => by grind [forth _ _ _ _ same move, Player.other_other]

end

/-- What a rule with this ending, which has left these registers, does for its player. -/
def Ending.Serves (Good : Player → String → List Int → Prop) (mover : Player) (r : List Int) :
    Ending → Prop
  | goTo state => ¬ Good mover.other state r
  | win => True
  | accept => mover = .first
  | reject => mover = .second

def Machine.SolvedAt (M : Machine) (Good : Player → String → List Int → Prop)
    (r : List Int) : Prop :=
  ∀ mover state, Good mover state r ↔ ∃ rule ∈ M.rules, rule.state = state ∧
    (∀ test ∈ rule.guard, test.Holds r) ∧ Legal (add r rule.delta) ∧
    rule.ending.Serves Good mover (add r rule.delta)

theorem Machine.solvesAt_iff (M : Machine) (Good : Player → Ending × List Int → Prop)
    (ending : Ending) (r : List Int) :
    SolvesAt M.Move Good (ending, r) ↔ ∀ mover, Good mover (ending, r) ↔ match ending with
      | .goTo state => ∃ rule ∈ M.rules, rule.state = state ∧ (∀ test ∈ rule.guard, test.Holds r) ∧
          Legal (add r rule.delta) ∧ ¬ Good mover.other (rule.ending, add r rule.delta)
      | .win => False
      | .accept => mover = .first ∧ ¬ Good .second (.win, r)
      | .reject => mover = .second ∧ ¬ Good .first (.win, r) := by
  refine forall_congr' fun mover => iff_congr .rfl ⟨fun ⟨q, move, bad⟩ => ?_, fun good => ?_⟩
  · cases move with
    | play rule listed guard legal => exact ⟨rule, listed, rfl, guard, legal, bad⟩
    | _ => exact ⟨rfl, bad⟩
  · match ending, good with
    | .goTo _, ⟨rule, listed, same, guard, legal, bad⟩ =>
      exact ⟨_, same ▸ .play rule listed guard legal, bad⟩
    | .accept, ⟨same, bad⟩ => subst same; exact ⟨_, .accept, bad⟩
    | .reject, ⟨same, bad⟩ => subst same; exact ⟨_, .reject, bad⟩

/-- The machine has a solution that says where `winner` wins. -/
theorem Machine.solved (M : Machine) (winner : Player) (r : List Int) :
    M.SolvedAt
      (fun mover state r => Forces M.Move winner mover (.goTo state, r) ↔ mover = winner) r := by
  have at_ (ending r) := (M.solvesAt_iff _ ending r).1 (Forces.solves M.Move winner _)
  intro mover state
  refine (at_ (.goTo state) r mover).trans <| exists_congr fun rule => ?_
  cases rule.ending <;> simp only [Ending.Serves, at_ .win, at_ .accept, at_ .reject]
  all_goals cases mover <;> simp [Player.other]

/-- To prove what a machine computes, show that every solution says so. -/
theorem Machine.awards_iff {M : Machine} {n : Nat} {claim : Prop}
    (agreed : ∀ Good, (∀ r, M.SolvedAt Good r) →
      (Good .first M.start (n :: List.replicate (M.registers - 1) 0) ↔ claim)) :
    (M.Awards n .first ↔ claim) ∧ (M.Awards n .second ↔ ¬ claim) := by
  have one := agreed _ (M.solved .first)
  have other := agreed _ (M.solved .second)
  exact ⟨by simpa [Awards] using one, by simpa [Awards] using not_congr other⟩
