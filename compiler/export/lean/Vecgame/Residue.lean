import Vecgame.Guards
import Vecgame.Steps

/-! # The residue encoding
The second coordinate holds the modulus times the second register, plus the code of a place. A tuple
that is played from a code, and is none of its arrows, is a *cheat*. Each cheat has an *answer* that
leads to a dead code or to the origin. Those positions are lost, so no cheat helps. -/

namespace Residue

/-- A coordinate of a position or a tuple, or 0 if there is none. -/
def entry (p : List Int) (i : Nat) : Int := p.getD i 0

theorem entry_add {p v : List Int} (same : p.length = v.length) (i : Nat) :
    entry (add p v) i = entry p i + entry v i := by
  induction p generalizing v i <;> cases v <;> cases i <;> simp_all [entry]

theorem legal_iff {p : List Int} {k : Nat} (short : p.length ≤ k) :
    Legal p ↔ ∀ i < k, 0 ≤ entry p i := by
  refine ⟨fun all i _ => by grind [entry, Legal, List.getElem_mem], fun all x listed => ?_⟩
  obtain ⟨i, inside, rfl⟩ := List.getElem_of_mem listed
  simpa [entry, inside] using all i (by omega)

structure Arrow where (source : Int) (delta : List Int) (target : Int)

structure Table where
  registers : Nat
  modulus : Nat
  /-- Those of the places. Play starts at 0. -/
  codes : List Int
  dead : List Int
  /-- A cheat from a dead code and its answer together lower this weighted sum. -/
  weights : List Nat
  arrows : List Arrow

/-- For each remainder, the tuples worth trying as answers. A poor guide only spoils a proof. -/
abbrev Guide (S : List (List Int)) := Array (List {w // w ∈ S})

/-- An entry of the position that has this remainder and empty registers. -/
def bare (remainder : Int) (i : Nat) : Int := if i = 1 then remainder else 0

namespace Table
variable (T : Table) (S : List (List Int))

def dimension : Nat := max T.registers 2

/-- What one unit of a register adds to its coordinate. -/
def unit (i : Nat) : Int := if i = 1 then T.modulus else 1

def encode (code : Int) (r : List Int) : List Int :=
  vector T.dimension fun i => T.unit i * entry r i + bare code i

/-- Honest play, which is the same for both players. -/
def options (code : Int) : List (List Int × Int) :=
  (T.arrows.filter (·.source = code)).map fun arrow => (arrow.delta, arrow.target)

def tuple (code : Int) (option : List Int × Int) : List Int := T.encode (option.2 - code) option.1

def landing (remainder : Int) (v : List Int) : Int := (remainder + entry v 1) % T.modulus

def guide : Guide S :=
  S.attach.foldl (init := .replicate T.modulus []) fun guide w =>
    (0 :: T.dead).foldl (init := guide) fun guide code =>
      guide.modify ((code - entry w.1 1) % T.modulus).toNat (w :: ·)

variable {S} (guide : Guide S)

/-- Wherever the cheat `v` is legal from the code, some answer is legal after it. If the answer
leads to a dead code, it is also `good`. Either one answer always serves, or there is one that
serves while each register is not empty, and one that leads to the origin when all are. -/
def Answered (good : List Int → Bool) (code : Int) (v : List Int) : Prop :=
  let k := T.dimension
  let remainder := T.landing code v
  let answers := guide.getD remainder.toNat []
  let serves (least : Nat → Int) : Bool := answers.any fun w =>
    T.landing remainder w ∈ T.dead ∧ (∀ i < k, 0 ≤ least i + entry w i) ∧ good w
  serves (fun i => max (bare code i + entry v i) (bare remainder i)) ∨
    (∀ j < k, serves fun i => bare remainder i + if i = j then T.unit i else 0) ∧
      ∃ w ∈ answers, ∀ i < k, bare remainder i + entry w i = 0

instance (good code v) : Decidable (T.Answered guide good code v) := by
  unfold Answered; infer_instance

/-- The honest tuples are in the game, and all others are answered. -/
def Guarded (code : Int) (honest : List (List Int)) : Prop :=
  (∀ v ∈ honest, v ∈ S) ∧ ∀ v ∈ S, T.Answered guide (fun _ => true) code v ∨ v ∈ honest

instance (code honest) : Decidable (T.Guarded guide code honest) := by
  unfold Guarded; infer_instance

structure Conditions : Prop where
  /-- Every tuple takes something, so the origin is lost. -/
  tuples : ∀ v ∈ S, v.length = T.dimension ∧ ¬ Legal v
  arrows : ∀ arrow ∈ T.arrows, arrow.delta.length = T.registers ∧ arrow.target ∈ T.codes
  codes : ∀ code ∈ T.codes, 0 ≤ code ∧ code < T.modulus ∧
    T.Guarded guide code ((T.options code).map (T.tuple code))
  dead : ∀ code ∈ T.dead, ∀ v ∈ S,
    T.Answered guide (fun w => dot T.weights v + dot T.weights w < 0) code v

instance : Decidable (T.Conditions guide) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩⟩

/-- A legal position with this remainder. -/
structure At (remainder : Int) (p : List Int) : Prop where
  length : p.length = T.dimension
  legal : Legal p
  remainder : entry p 1 % T.modulus = remainder

variable {T guide} {code : Int} {p v r : List Int}

theorem At.move (here : T.At code p) (length : v.length = T.dimension) (legal : Legal (add p v)) :
    T.At (T.landing code v) (add p v) :=
  ⟨by simp [here.length, length], legal,
    by simp [entry_add (here.length.trans length.symm), landing, ← here.remainder]⟩

/-- Each register is empty, or holds a unit. -/
theorem At.empty_or_unit (here : T.At code p) (i : Nat) (inside : i < T.dimension) :
    entry p i = bare code i ∨ bare code i + T.unit i ≤ entry p i := by
  have natural := (legal_iff (Nat.le_of_eq here.length)).1 here.legal i inside
  unfold bare unit
  split
  case isFalse => omega
  subst i
  have whole := Int.emod_add_mul_ediv (entry p 1) T.modulus
  have := Int.ediv_nonneg natural (Int.natCast_nonneg T.modulus)
  have := @Int.mul_le_mul_of_nonneg_left 1 (entry p 1 / T.modulus) T.modulus
  have := here.remainder
  by_cases empty : entry p 1 / T.modulus = 0
  · rw [empty] at whole; omega
  · omega

theorem At.bare_le (here : T.At code p) (i : Nat) (inside : i < T.dimension) :
    bare code i ≤ entry p i := by
  have := here.empty_or_unit i inside
  grind [unit]

theorem origin_lost (conditions : T.Conditions guide) (length : p.length = T.dimension)
    (origin : ∀ i < T.dimension, entry p i = 0) : Loses S p := by
  refine ⟨fun v listed legal => ?_⟩
  have ⟨same, takes⟩ := conditions.tuples v listed
  refine absurd ((legal_iff (Nat.le_of_eq same)).2 fun i inside => ?_) takes
  have := (legal_iff (by simp [length, same])).1 legal i inside
  rwa [entry_add (length.trans same.symm), origin i inside, Int.zero_add] at this

/-- An answered cheat loses, if the dead positions that good answers reach are lost. -/
theorem cheat_loses (conditions : T.Conditions guide) {good} (here : T.At code p) (listed : v ∈ S)
    (legal : Legal (add p v)) (answered : T.Answered guide good code v)
    (lost : ∀ w ∈ S, good w → ∀ dead ∈ T.dead, T.At dead (add (add p v) w) →
      Loses S (add (add p v) w)) : Wins S (add p v) := by
  have length {w} (listed : w ∈ S) := (conditions.tuples w listed).1
  have there := here.move (length listed) legal
  have sum (w : {w // w ∈ S}) := entry_add (there.length.trans (length w.2).symm)
  have allowed (w : {w // w ∈ S}) : Legal (add (add p v) w) ↔ _ :=
    legal_iff (k := T.dimension) (by rw [length_add, length w.2]; omega)
  have answer (least : Nat → Int) (below : ∀ i < T.dimension, least i ≤ entry (add p v) i)
      (w : {w // w ∈ S}) (serves : T.landing (T.landing code v) w ∈ T.dead ∧
        (∀ i < T.dimension, 0 ≤ least i + entry w i) ∧ good w) : Wins S (add p v) := by
    have legal := (allowed w).2 fun i inside => by
      have := below i inside; have := serves.2.1 i inside; rw [sum]; omega
    exact ⟨w, w.2, legal, lost w w.2 serves.2.2 _ serves.1 (there.move (length w.2) legal)⟩
  simp only [Answered, List.any_eq_true, decide_eq_true_eq] at answered
  rcases answered with ⟨w, _, serves⟩ | ⟨pays, w, _, origin⟩
  · refine answer _ (fun i inside => Int.max_le.2 ⟨?_, there.bare_le i inside⟩) w serves
    rw [entry_add (here.length.trans (length listed).symm)]
    exact Int.add_le_add_right (here.bare_le i inside) _
  by_cases empty : ∀ i < T.dimension, entry (add p v) i = bare (T.landing code v) i
  · have origin (i) (inside : i < T.dimension) : entry (add (add p v) w) i = 0 := by
      rw [sum, empty i inside, origin i inside]
    exact ⟨w, w.2, (allowed w).2 (by simp +contextual [origin]),
      origin_lost conditions (by rw [length_add, there.length, length w.2, Nat.min_self]) origin⟩
  · simp only [Classical.not_forall] at empty
    obtain ⟨j, inside, full⟩ := empty
    have ⟨w, _, serves⟩ := pays j inside
    refine answer _ (fun i inside => ?_) w serves
    have := there.empty_or_unit i inside
    have := there.bare_le i inside
    split <;> grind

theorem dead_lost (conditions : T.Conditions guide) (dead : code ∈ T.dead) (here : T.At code p) :
    Loses S p := by
  induction measure : (dot T.weights p).toNat using Nat.strongRecOn generalizing code p with
  | _ bound ih
  refine ⟨fun v listed legal => cheat_loses conditions here listed legal
    (conditions.dead code dead v listed) fun w answer falls _ dead there => ih _ ?_ dead there rfl⟩
  have length {w} (listed : w ∈ S) := (conditions.tuples w listed).1
  have := dot_nonneg T.weights there.legal
  have := of_decide_eq_true falls
  rw [dot_add _ (by simp [here.length, length listed, length answer]),
    dot_add _ (here.length.trans (length listed).symm)] at *
  omega

theorem add_encode {option : List Int × Int} (same : r.length = option.1.length) :
    add (T.encode code r) (T.tuple code option) = T.encode option.2 (add r option.1) := by
  simp only [tuple, encode, add_vector, entry_add same, bare]
  congr; grind

theorem legal_encode (low : 0 ≤ code) (high : code < T.modulus) (length : r.length = T.registers) :
    Legal (T.encode code r) ↔ Legal r := by
  rw [encode, legal_vector, legal_iff (k := T.dimension) (by unfold dimension; omega)]
  refine forall_congr' fun i => forall_congr' fun _ => ?_
  have := @Int.mul_le_mul_of_nonneg_left (entry r i) (-1) T.modulus
  have := @Int.mul_nonneg T.modulus (entry r i)
  unfold unit bare
  split <;> omega

theorem at_encode (low : 0 ≤ code) (high : code < T.modulus) (length : r.length = T.registers)
    (legal : Legal r) : T.At code (T.encode code r) := by
  refine ⟨length_vector _, (legal_encode low high length).2 legal, ?_⟩
  rw [entry, encode, getD_vector _ _ (by unfold dimension; omega)]
  simp [unit, bare, Int.emod_eq_of_lt low high]

theorem encode_start (n : Int) (count : Nat) :
    T.encode 0 (n :: zeros count) = n :: zeros (T.dimension - 1) := by
  refine List.ext_getElem (by simp [encode, dimension]; omega) fun i _ _ => ?_
  cases i <;> simp [encode, vector, unit, bare, entry, zeros, List.getElem?_replicate]
  split <;> split <;> simp

/-- Tuples that pass the conditions have the outcomes of the table. -/
theorem forces_tuples (conditions : T.Conditions guide) (listed : code ∈ T.codes)
    (length : r.length = T.registers) (legal : Legal r) (winner mover : Player) :
    Forces (Steps fun _ => T.options) winner mover (code, r) ↔
      Forces (Adds S) winner mover (T.encode code r) := by
  have honest {code r option} (length : r.length = T.registers)
      (offered : option ∈ T.options code) :
      option.2 ∈ T.codes ∧ (add r option.1).length = T.registers ∧
        add (T.encode code r) (T.tuple code option) = T.encode option.2 (add r option.1) ∧
        (Legal (T.encode option.2 (add r option.1)) ↔ Legal (add r option.1)) := by
    obtain ⟨arrow, among, rfl⟩ := List.mem_map.1 offered
    have ⟨same, target⟩ := conditions.arrows arrow (List.mem_filter.1 among).1
    have ⟨low, high, _⟩ := conditions.codes _ target
    have kept : (add r arrow.delta).length = T.registers := by simp [length, same]
    exact ⟨target, kept, add_encode (length.trans same.symm), legal_encode low high kept⟩
  refine Forces.embed
    (fun _ p p' => p.1 ∈ T.codes ∧ p.2.length = T.registers ∧ Legal p.2 ∧ p' = T.encode p.1 p.2)
    ?_ ?_ ⟨listed, length, legal, rfl⟩
  · rintro _ ⟨code, r⟩ _ _ ⟨listed, length, _, rfl⟩ ⟨option, offered, legal, rfl⟩
    have ⟨target, kept, sum, allowed⟩ := honest length offered
    have tuple := (conditions.codes code listed).2.2.1 _ (List.mem_map_of_mem offered)
    exact ⟨_, ⟨_, tuple, sum ▸ allowed.2 legal, rfl⟩, target, kept, legal, sum⟩
  · rintro mover ⟨code, r⟩ _ _ ⟨listed, length, natural, rfl⟩ ⟨v, tuple, legal, rfl⟩
    have ⟨low, high, _, guarded⟩ := conditions.codes code listed
    rcases guarded v tuple with answered | own
    · exact .inl <| (forces_adds mover.other).1.1 <|
        cheat_loses conditions (at_encode low high length natural) tuple legal answered
          fun _ _ _ _ => dead_lost conditions
    obtain ⟨option, offered, rfl⟩ := List.mem_map.1 own
    have ⟨target, kept, sum, allowed⟩ := honest length offered
    have legal := allowed.1 (sum ▸ legal)
    exact .inr ⟨_, ⟨option, offered, legal, rfl⟩, target, kept, legal, sum⟩

end Table

end Residue
