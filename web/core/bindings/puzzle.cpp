#include "bindings/puzzle.hpp"

#include <algorithm>
#include <array>

#include "format/format.hpp"
#include "gridsweep/text.hpp"

namespace gridsweep::web {
namespace {

// The settings of a puzzle file that have no control of their own on the page.
constexpr std::array<std::string_view, 5> kMoreKeys{"wrap:", "most-gaps:", "labels ", "never:", "zone "};

template <class Enum, std::size_t kSize>
std::string_view name_in(const std::array<std::string_view, kSize>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

// The field has '/' between rows and '|' between layers.
std::string board_lines(const Request& request) {
  std::string lines;
  for (const char mark : request.text("board"))
    lines += mark == '|' ? "\n\n" : std::string(1, mark == '/' ? '\n' : mark);
  return lines;
}

std::string board_field(const tiling::Board& board) {
  std::string field = board.cells.to_string();
  field.pop_back();
  int row = 0;
  for (char& mark : field)
    if (mark == '\n') mark = ++row % board.layer_rows() == 0 ? '|' : '/';
  return field;
}

void add_more_rules(const Request& request, tiling::Design& design) {
  const std::string more = request.text("more");
  if (trimmed(more).empty()) return;
  try {
    tiling::Design read =
        tiling::Design::read(formatted("gridsweep puzzle 2\n{}\ngrid: {}\npieces: #\nboard:\n{}", more,
                                       request.text("grid"), board_lines(request)));
    design.board.wrap = read.board.wrap;
    design.most_gaps = read.most_gaps;
    design.labels = std::move(read.labels);
    design.never = std::move(read.never);
    design.zones = std::move(read.zones);
  } catch (const InputError& error) {
    throw InputError("more", std::max<std::uint64_t>(error.line(), 2) - 1, error.column(), error.reason());
  }
}

std::string more_field(const tiling::Design& design) {
  const std::string file = design.write();
  std::string more;
  for (const std::string_view line : split(file, '\n'))
    if (std::ranges::any_of(kMoreKeys, [&](std::string_view key) { return line.starts_with(key); }))
      more.append(line).push_back('\n');
  return more;
}

bool has_every_quantity(const tiling::Design& design) {
  return std::ranges::all_of(design.piece_types(),
                             [](const tiling::PieceType& type) { return type.most.has_value(); });
}

}  // namespace

tiling::Design rules_from(const Request& request) {
  tiling::Design design{
      .board = {.lattice = static_cast<tiling::Lattice>(request.choice("grid", tiling::kLatticeNames))},
      .pieces = request.text("pieces"),
      .orient = static_cast<tiling::Orient>(request.choice("orient", tiling::kOrientNames))};
  // Where it changes nothing it stays off, so that a saved file is of the earliest version.
  design.once = !blaming("pieces", [&] { return has_every_quantity(design); }) && request.flag("once");
  return design;
}

tiling::Design design_from(const Request& request) {
  tiling::Design design = rules_from(request);
  const std::string lines = board_lines(request);
  design.board =
      tiling::Board::read(bytes_of(lines), design.board.lattice, request.origin("board"), request.limits());
  check_drawable(design.board.cells);
  add_more_rules(request, design);
  design.gaps = request.flag("gaps");
  design.distinct = request.flag("distinct");
  design.best = static_cast<tiling::Best>(request.choice("best", tiling::kBestNames));
  design.placed = pieces_from(request, "placed");
  const std::string open = request.text("open");
  for (const std::string_view name : split(open, ',')) design.open.emplace_back(name);
  return design;
}

std::string fields_of(const tiling::Design& design) {
  check_drawable(design.board.cells);
  const auto yes_or_no = [](bool on) { return std::string_view(on ? "yes" : "no"); };
  std::string open;
  for (const std::string& name : design.open) open += (open.empty() ? "" : ",") + name;
  // A piece that is added to a real set is one copy too.
  const bool once = design.once || has_every_quantity(design);
  return json::text(json::object("board", board_field(design.board), "grid",
                                 name_in(tiling::kLatticeNames, design.board.lattice), "pieces",
                                 design.pieces, "orient", name_in(tiling::kOrientNames, design.orient),
                                 "once", yes_or_no(once), "gaps", yes_or_no(design.gaps), "distinct",
                                 yes_or_no(design.distinct), "best", name_in(tiling::kBestNames, design.best),
                                 "open", open, "more", more_field(design), "placed", text_of(design.placed)));
}

tiling::Tiling pieces_from(const Request& request, const char* name) {
  const std::string text = request.text(name);
  tiling::Tiling pieces;
  for (const std::string_view cells : split(text, '/')) {
    tiling::PlacedPiece& piece = pieces.emplace_back();
    for (const std::string_view cell : split(cells, '-')) piece.cells.push_back(parse_cell(cell, name));
    std::ranges::sort(piece.cells);
  }
  return pieces;
}

std::string text_of(const tiling::Tiling& pieces) {
  std::string text;
  for (const tiling::PlacedPiece& piece : pieces) {
    for (const Cell cell : piece.cells) text += cell_text(cell) + '-';
    if (text.ends_with('-')) text.back() = '/';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

// Writing a file checks the pieces, and reading it names them.
tiling::Tiling named_placed(const tiling::Design& design) {
  return tiling::Design::read(design.write()).placed;
}

bool holds(const tiling::Tiling& tiling, const tiling::PlacedPiece& piece) {
  return std::ranges::find(tiling, piece.cells, &tiling::PlacedPiece::cells) != tiling.end();
}

std::string coloured(const tiling::Design& design, const tiling::Tiling& pieces) {
  const std::vector<int> colours = design.colours(pieces);
  return json::text(json::array(pieces, [&](const tiling::PlacedPiece& piece) {
    return json::object("name", piece.name, "cells", json::tight(piece.cells), "colour",
                        colours[&piece - pieces.data()]);
  }));
}

}  // namespace gridsweep::web
