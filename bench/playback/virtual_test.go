package playback_test

import _ "github.com/brio-anim/brio/internal/virtual/always"
