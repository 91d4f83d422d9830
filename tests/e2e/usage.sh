# shellcheck shell=bash
# The command line: help, and what happens when it is wrong.

test_help_lists_flags_and_tools() {
    dama --help
    says --opponent
    says "dama perft"
    dama analyse --help
    says --nodes
    never_says --opponent
    dama help dxp
    says --initiate
    exits 2 help analyze
    complains "did you mean 'analyse'"
}

test_wrong_usage_exits_2_and_names_the_cause() {
    exits 2 --varient turkish
    complains "did you mean '--variant'"
    exits 2 analyze
    complains "did you mean 'analyse'"
    exits 2 perft
    complains "perft --depth N"
    exits 2 perft --depth x
    complains "whole number"
    exits 2 perft --depth
    complains "needs a value"
    exits 2 moves --depth 3
    complains "does not apply"
    exits 2 match easy
    exits 2 --side red
    complains "white or black"
    exits 2 --frontend clii
    complains "did you mean 'cli'"
}

test_bad_input_exits_1_and_names_the_cause() {
    exits 1 --variant turksh
    complains "did you mean 'turkish'"
    exits 1 --level hrad
    complains "did you mean 'hard'"
    exits 1 moves --fen W:W51:B1
    complains "no square 51"
    exits 1 --fen W:W20:B20
    complains "square 20"
    exits 1 levels --config absent.lua
    complains "absent.lua: No such file"
}

test_a_flag_may_stand_anywhere_and_take_its_value_after_an_equals_sign() {
    dama --json --variant=turkish --depth 1 perft
    holds 'last.nodes == 8'
    exits 1 --variant perft moves
    complains "variant 'perft'"
    exits 2 moves --json=yes
    exits 2 match easy easy --game 1
    exits 2 match easy easy --clock 1+0 --depth 2
    exits 2 dxp --games 2
    complains "add --initiate"
    exits 2 tablebase probe --pieces 2
    exits 2 hub --frontend dxp
}

test_each_command_has_its_own_help_for_a_flag() {
    dama match --help
    says "games (100)"
    dama dxp --help
    says "games (1)"
}
