"""The passes between a method's trees and its registers, which `passes.py` lists in order."""
