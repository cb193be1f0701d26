namespace vecgame {}
