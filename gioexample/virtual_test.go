package main

import _ "github.com/brio-anim/brio/internal/virtual/always"
