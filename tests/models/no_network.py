"""Runs a Python program in a process that the kernel kills when it opens an internet socket, from any library.

python no_network.py ARGUMENTS_FOR_PYTHON...
"""

import ctypes
import os
import platform
import socket
import struct
import sys

LOAD, JUMP_IF_EQUAL, RETURN, KILL, ALLOW = 0x20, 0x15, 0x06, 0x80000000, 0x7FFF0000
PR_SET_NO_NEW_PRIVS, PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 38, 22, 2

FILTER = [
    (LOAD, 0, 0, 0),  # the system call's number
    (JUMP_IF_EQUAL, 0, 4, {"x86_64": 41, "aarch64": 198}[platform.machine()]),
    (LOAD, 0, 0, 16),  # its first argument
    (JUMP_IF_EQUAL, 1, 0, socket.AF_INET),
    (JUMP_IF_EQUAL, 0, 1, socket.AF_INET6),
    (RETURN, 0, 0, KILL),
    (RETURN, 0, 0, ALLOW),
]

rules = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in FILTER))
program = struct.pack("HP", len(FILTER), ctypes.addressof(rules))
prctl = ctypes.CDLL(None).prctl
if prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program, 0, 0):
    sys.exit("this kernel has no seccomp filters")
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
