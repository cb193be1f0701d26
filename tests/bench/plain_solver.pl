% The baseline in Prolog: swipl plain_solver.pl FILE LAST prints W or L for each input from 1.
% FILE is a JSON tuple file. Play must always end.
:- use_module(library(http/json)).
:- initialization(main, main).
:- dynamic tuple/1.
:- table outcome/2.

outcome(Position, Outcome) :-
    (   tuple(Tuple), added(Position, Tuple, Child), outcome(Child, Reply), Reply == 'L'
    ->  Outcome = 'W'
    ;   Outcome = 'L'
    ).

added([], [], []).
added([Have|Position], [Add|Tuple], [Sum|Child]) :-
    Sum is Have + Add, Sum >= 0, added(Position, Tuple, Child).

main([File, Text]) :-
    open(File, read, Stream), json_read_dict(Stream, Game), get_dict(tuples, Game, Tuples),
    findall(Sum-Tuple, (member(Tuple, Tuples), sum_list(Tuple, Sum)), Pairs), keysort(Pairs, Sorted),
    forall(member(_-Tuple, Sorted), assertz(tuple(Tuple))),
    Tuples = [[_|Others]|_], maplist([_, 0]>>true, Others, Zeros), atom_number(Text, Last),
    forall(between(1, Last, N), (outcome([N|Zeros], Outcome), write(Outcome))), nl.
