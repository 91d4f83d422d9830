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
