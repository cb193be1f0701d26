import Vecgame.Forcing

/-! # Forced moves change no outcome -/

section
variable {α β : Type} {Move : Player → α → α → Prop} {Slower : Player → β → β → Prop}
  {Same : Player → α → β → Prop} {winner mover : Player} {p : α} {p' : β}

/-- After some forced moves, the slower game is at a position that is the same as `p`. -/
inductive Delayed (Slower : Player → β → β → Prop) (Same : Player → α → β → Prop) (mover : Player)
    (p : α) : Player → β → Prop
  | now {p' : β} : Same mover p p' → Delayed Slower Same mover p mover p'
  | later {turn : Player} {p' : β} (next : β) : (∀ q', Slower turn p' q' ↔ q' = next) →
      Delayed Slower Same mover p turn.other next → Delayed Slower Same mover p turn p'

theorem Delayed.forces {turn : Player} (delayed : Delayed Slower Same mover p turn p')
    (arrived : ∀ p', Same mover p p' → Forces Slower winner mover p') :
    Forces Slower winner turn p' := by
  induction delayed with
  | now same => exact arrived _ same
  | @later turn _ next only _ ih =>
    rcases turn.eq_or_other winner with rfl | rfl
    · exact .own next ((only _).2 rfl) ih
    · exact .any fun _ move => by simpa [(only _).1 move] using ih

/-- A game keeps its outcomes when its positions are renamed and forced moves follow its moves. -/
theorem Forces.delay (Same : Player → α → β → Prop)
    (forth : ∀ mover p p' q, Same mover p p' → Move mover p q →
      ∃ q', Slower mover p' q' ∧ Delayed Slower Same mover.other q mover.other q')
    (back : ∀ mover p p' q', Same mover p p' → Slower mover p' q' →
      ∃ q, Move mover p q ∧ Delayed Slower Same mover.other q mover.other q')
    (same : Same mover p p') : Forces Move winner mover p ↔ Forces Slower winner mover p' := by
  constructor <;> intro forces
  · induction forces generalizing p' with
    | own q move _ ih =>
      have ⟨q', slower, delayed⟩ := forth _ _ _ _ same move
      exact .own q' slower (delayed.forces fun _ => ih)
    | any _ ih =>
      refine .any fun q' slower => ?_
      have ⟨q, move, delayed⟩ := back _ _ _ _ same slower
      rw [Player.other_other] at delayed
      exact delayed.forces fun _ => ih q move
  · suffices ∀ {turn p'}, Forces Slower winner turn p' →
        ∀ mover p, Delayed Slower Same mover p turn p' → Forces Move winner mover p from
      this forces _ _ (.now same)
    intro _ _ forces
    induction forces with
    | own q' slower _ ih =>
      rintro mover p (same | ⟨next, only, delayed⟩)
      · have ⟨q, move, delayed⟩ := back _ _ _ _ same slower
        exact .own q move (ih _ _ delayed)
      · exact ih _ _ ((only _).1 slower ▸ delayed)
    | any _ ih =>
      rintro mover p (same | ⟨next, only, delayed⟩)
      · refine .any fun q move => ?_
        have ⟨q', slower, delayed⟩ := forth _ _ _ _ same move
        exact ih q' slower _ _ (by simpa using delayed)
      · exact ih next ((only _).2 rfl) _ _ (by simpa using delayed)

end
