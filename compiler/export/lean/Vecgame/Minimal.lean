import Vecgame.Steps

/-! # The minimal encoding
The last two coordinates are the players' banks. In honest play the mover's bank holds the code of a
place, above `floor`, and the other is empty. Each cheat can be answered so as to leave the banks
with a sum from 1 to `floor`. There only the opening tuple is legal, and it runs out. -/

def Player.banks (own other : Int) : Player → List Int
  | first => [own, other]
  | second => [other, own]

structure Row where (mover : Player) (code : Int) (delta : List Int) (target : Int)

structure Table where
  registers : Nat
  floor : Int
  /-- The code after the opening tuple, and the second player's highest. -/
  start : Int
  opening : List Int
  rows : List Row

namespace Table
variable (T : Table)

def penalties : List (Int × Int) :=
  [(-1, -T.floor), (-T.floor, -1), (-T.floor, -T.start), (0, -T.floor - T.start),
    (-1, 1 - T.start), (1, -T.start - 1)]

def tuples : List (List Int) :=
  (T.opening ++ [0, T.start]) ::
    T.rows.map (fun row => row.delta ++ row.mover.banks (-row.code) row.target)
    ++ T.penalties.map fun (x, y) => zeros T.registers ++ [x, y]

/-- The two banks have `floor + 1` codes between them. -/
def IsCode (code : Int) : Player → Prop
  | .first => T.floor < code ∧ code ≤ 3 * T.floor + 1 - T.start
  | .second => T.floor < code ∧ code ≤ T.start

instance (code : Int) (player : Player) : Decidable (T.IsCode code player) := by
  cases player <;> exact inferInstanceAs (Decidable (_ ∧ _))

def WellFormed : Prop :=
  T.floor < T.start ∧ T.start ≤ 2 * T.floor ∧ T.opening.length = T.registers ∧
    T.opening.headD 0 < 0 ∧ ∀ row ∈ T.rows, row.delta.length = T.registers ∧
      T.IsCode row.code row.mover ∧ T.IsCode row.target row.mover.other

instance : Decidable T.WellFormed := inferInstanceAs (Decidable (_ ∧ _))

/-- Honest play, which starts with the first player's bank at 0. -/
def options (mover : Player) (code : Int) : List (List Int × Int) :=
  if mover = .first ∧ code = 0 then [(T.opening, T.start)]
  else (T.rows.filter fun row => row.mover = mover ∧ row.code = code).map
    fun row => (row.delta, row.target)

def Fits (r : List Int) : Prop := r.length = T.registers ∧ Legal r

variable {T} {r : List Int} {x y : Int}

theorem add_append {delta : List Int} (same : r.length = delta.length) (banks change : List Int) :
    add (r ++ banks) (delta ++ change) = add r delta ++ add banks change := List.zipWith_append same

@[simp] theorem legal_append (banks : List Int) : Legal (r ++ banks) ↔ Legal r ∧ Legal banks :=
  List.forall_mem_append

theorem Fits.add {delta : List Int} (fits : T.Fits r) (length : delta.length = T.registers)
    (legal : Legal (add r delta)) : T.Fits (add r delta) := ⟨by simp [fits.1, length], legal⟩

/-- A legal move is a restart, a rule or a penalty. -/
theorem move_cases (formed : T.WellFormed) (fits : T.Fits r) {v : List Int} (listed : v ∈ T.tuples)
    (legal : Legal (add (r ++ [x, y]) v)) :
    (T.Fits (add r T.opening) ∧ add (r ++ [x, y]) v = add r T.opening ++ [x, y + T.start]) ∨
    (∃ row ∈ T.rows, T.Fits (add r row.delta) ∧
      Legal (add [x, y] (row.mover.banks (-row.code) row.target)) ∧
      add (r ++ [x, y]) v =
        add r row.delta ++ add [x, y] (row.mover.banks (-row.code) row.target)) ∨
    ∃ change ∈ T.penalties, 0 ≤ x + change.1 ∧ 0 ≤ y + change.2 := by
  obtain ⟨_, _, opening, _, rows⟩ := formed
  simp only [tuples, List.mem_append, List.mem_cons, List.mem_map] at listed
  rcases listed with (rfl | ⟨row, among, rfl⟩) | ⟨change, among, rfl⟩
  · rw [add_append (fits.1.trans opening.symm)] at legal ⊢
    exact .inl ⟨fits.add opening ((legal_append _).1 legal).1, by simp⟩
  · have length := (rows row among).1
    rw [add_append (fits.1.trans length.symm), legal_append] at legal
    exact .inr <| .inl ⟨row, among, fits.add length legal.1, legal.2,
      add_append (fits.1.trans length.symm) ..⟩
  · rw [add_append (by simp [fits.1]), legal_append] at legal
    exact .inr <| .inr ⟨change, among, by simpa using legal.2⟩

theorem punish (fits : T.Fits r) (change : Int × Int) (listed : change ∈ T.penalties)
    (legal : 0 ≤ x + change.1 ∧ 0 ≤ y + change.2)
    (lost : Loses T.tuples (r ++ [x + change.1, y + change.2])) : Wins T.tuples (r ++ [x, y]) := by
  have sum : add (r ++ [x, y]) (zeros T.registers ++ [change.1, change.2]) =
      r ++ [x + change.1, y + change.2] := by
    rw [add_append (by simp [fits.1]), ← fits.1, add_zeros]; rfl
  exact .intro _ (List.mem_append_right _ (List.mem_map_of_mem listed))
    (by simp [sum, fits.2, legal]) (sum ▸ lost)

theorem dead (formed : T.WellFormed) (fits : T.Fits r)
    (banks : 0 ≤ x ∧ 0 ≤ y ∧ 1 ≤ x + y ∧ x + y ≤ T.floor) : Loses T.tuples (r ++ [x, y]) := by
  induction input : (r.headD 0).toNat using Nat.strongRecOn generalizing r x y with | _ bound ih
  have ⟨_, _, length, lowers, rows⟩ := formed
  refine ⟨fun v listed legal => ?_⟩
  rcases move_cases formed fits listed legal with
    ⟨still, same⟩ | ⟨row, among, _, legal, _⟩ | penalty
  · have less : ((add r T.opening).headD 0).toNat < bound := by
      have legal := still.2
      have same := fits.1.trans length.symm
      revert input legal same lowers
      cases r <;> cases T.opening <;> simp <;> omega
    rw [same]
    by_cases 1 ≤ x
    · exact punish still (-1, 1 - T.start) (by simp [penalties]) (by grind)
        (ih _ less still (by grind) rfl)
    · exact punish still (1, -T.start - 1) (by simp [penalties]) (by grind)
        (ih _ less still (by grind) rfl)
  · have := (rows row among).2.1
    cases mover : row.mover <;> simp [mover, IsCode, Player.banks] at this legal <;> omega
  · simp [penalties] at penalty; omega

/-- Some penalty leaves a dead position. -/
theorem caught (formed : T.WellFormed) (fits : T.Fits r)
    (answer : ∃ change ∈ T.penalties, 0 ≤ x + change.1 ∧ 0 ≤ y + change.2 ∧
      1 ≤ x + change.1 + (y + change.2) ∧ x + change.1 + (y + change.2) ≤ T.floor) :
    Wins T.tuples (r ++ [x, y]) :=
  have ⟨change, listed, banks⟩ := answer
  punish fits change listed ⟨banks.1, banks.2.1⟩ (dead formed fits banks)

def Honest (T : Table) (mover : Player) (p : Int × List Int) (position : List Int) : Prop :=
  position = p.2 ++ mover.banks p.1 0 ∧ T.Fits p.2 ∧ (T.IsCode p.1 mover ∨ mover = .first ∧ p.1 = 0)

theorem honest_move (formed : T.WellFormed) (mover p position q)
    (honest : T.Honest mover p position) (step : Steps T.options mover p q) :
    ∃ next, Adds T.tuples mover position next ∧ T.Honest mover.other q next := by
  obtain ⟨_, _, length, _, rows⟩ := formed
  obtain ⟨rfl, fits, _⟩ := honest
  obtain ⟨⟨delta, target⟩, listed, legal, rfl⟩ := step
  have ⟨tuple, length, code⟩ : delta ++ mover.banks (-p.1) target ∈ T.tuples ∧
      delta.length = T.registers ∧ T.IsCode target mover.other := by
    unfold options at listed
    split at listed
    · simp_all [tuples, Player.banks, IsCode, Player.other]
    · simp only [List.mem_map, List.mem_filter, decide_eq_true_eq, Prod.mk.injEq] at listed
      obtain ⟨row, ⟨among, rfl, code⟩, rfl, rfl⟩ := listed
      exact ⟨code ▸ List.mem_append_left _
        (List.mem_cons_of_mem _ (List.mem_map.2 ⟨row, among, rfl⟩)), by grind⟩
  have sum : add (p.2 ++ mover.banks p.1 0) (delta ++ mover.banks (-p.1) target) =
      add p.2 delta ++ mover.other.banks target 0 := by
    rw [add_append (fits.1.trans length.symm)]
    cases mover <;> simp [Player.banks, Player.other] <;> omega
  refine ⟨_, ⟨_, tuple, ?_, sum.symm⟩, rfl, fits.add length legal, .inl code⟩
  rw [sum]
  cases mover <;> simp [Player.banks, Player.other, IsCode, legal] at code ⊢ <;> omega

theorem any_move (formed : T.WellFormed) (mover p position next)
    (honest : T.Honest mover p position) (move : Adds T.tuples mover position next) :
    Wins T.tuples next ∨ ∃ q, Steps T.options mover p q ∧ T.Honest mover.other q next := by
  have ⟨_, _, _, _, rows⟩ := formed
  obtain ⟨code, r⟩ := p
  obtain ⟨rfl, fits, valid⟩ := honest
  obtain ⟨v, listed, legal, rfl⟩ := move
  obtain ⟨x, y, banks⟩ : ∃ x y, mover.banks code 0 = [x, y] := by cases mover <;> exact ⟨_, _, rfl⟩
  simp only [banks] at legal valid ⊢
  rcases move_cases formed fits listed legal with
    ⟨fits, same⟩ | ⟨row, among, fits, legal, same⟩ | penalty
  · rw [same]
    rcases valid with valid | ⟨rfl, rfl⟩
    · refine .inl (caught formed fits ?_)
      cases mover <;> simp [Player.banks, IsCode] at banks valid
      · exact ⟨(-T.floor, -T.start), by simp [penalties], by omega⟩
      · exact ⟨(0, -T.floor - T.start), by simp [penalties], by omega⟩
    · obtain ⟨rfl, rfl⟩ : 0 = x ∧ 0 = y := by simpa [Player.banks] using banks
      exact .inr ⟨_, ⟨(T.opening, T.start), by simp [options], fits.2, rfl⟩,
        by simp [Player.banks, Player.other], fits, .inl ⟨formed.1, Int.le_refl _⟩⟩
  · have ⟨_, own, target⟩ := rows row among
    rw [same]
    by_cases proper : row.mover = mover ∧ row.code = code
    · obtain ⟨rfl, rfl⟩ := proper
      refine .inr ⟨_, ⟨(row.delta, row.target), ?_, fits.2, rfl⟩, ?_, fits, .inl target⟩
      · rw [options, if_neg (by grind [IsCode])]
        exact List.mem_map.2 ⟨row, by simpa, rfl⟩
      · cases player : row.mover <;> simp [player, Player.banks, Player.other] at banks ⊢ <;> omega
    · left
      cases player : row.mover <;> cases mover <;>
        simp [player, Player.banks, Player.other, IsCode] at banks valid own target legal proper ⊢
      · exact caught formed fits ⟨(-1, -T.floor), by simp [penalties], by omega⟩
      · omega
      · omega
      · exact caught formed fits ⟨(-T.floor, -1), by simp [penalties], by omega⟩
  · cases mover <;> simp [Player.banks, IsCode, penalties] at banks valid penalty <;> omega

theorem forces_tuples (formed : T.WellFormed) (fits : T.Fits r) (winner : Player) :
    Forces (Steps T.options) winner .first (0, r) ↔
      Forces (Adds T.tuples) winner .first (r ++ [0, 0]) :=
  Forces.embed T.Honest (honest_move formed)
    (fun _ _ _ _ honest move => (any_move formed _ _ _ _ honest move).imp_left (forces_adds _).1.1)
    ⟨rfl, fits, .inr ⟨rfl, rfl⟩⟩

end Table
