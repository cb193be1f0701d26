// Cairo sets a text in one font, and draws a box for any letter that the font lacks. So Fontconfig
// is asked for a font that has it. Pango would do that too, but loading its libraries doubles the
// time that every subcommand takes to start.
#pragma once

#include <string>

#include <cairo.h>

namespace vecgame {

// Sets printable UTF-8 along the x axis, `size` high, with the share `anchor` of it before the
// origin. It is in Helvetica, or in the installed font most like that which has the letter.
void draw_text(cairo_t* pen, const std::string& text, double size, double anchor);

}  // namespace vecgame
