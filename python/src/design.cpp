// A tiling puzzle: making it, asking what it holds, and drawing on it. Once made it never changes, so any
// number of threads may use it.
#include "design.hpp"

#include <algorithm>

#include "arguments.hpp"
#include "gridsweep/strips.hpp"
#include "results.hpp"
#include "watch.hpp"

namespace gridsweep::python {
namespace {

using tiling::Design;

std::optional<tiling::Lattice> lattice_from(nb::handle grid) {
  if (grid.is_none()) return std::nullopt;
  return choice_from<tiling::Lattice>(grid, "grid", tiling::kLatticeNames);
}

tiling::FullBoard full_board_from(nb::handle size, nb::handle grid) {
  const auto lattice = lattice_from(grid);
  const std::string text = text_from(size, "board");
  tiling::FullBoard board;
  blame("board", [&] { board = tiling::FullBoard::of_size(text, lattice); });
  return board;
}

bool can_build(nb::handle size, nb::handle grid) { return full_board_from(size, grid).can_build(); }

Design design_of_size(nb::handle size, nb::handle grid, bool build) {
  const tiling::FullBoard board = full_board_from(size, grid);
  return {build ? board.build() : tiling::Board{.lattice = board.lattice}};
}

Design design_of_shape(nb::handle shape, nb::handle grid) {
  const auto lattice = lattice_from(grid).value_or(tiling::Lattice::square);
  const std::string text = text_from(shape, "board");
  Design design;
  blame("board", [&] { design.board = tiling::Board::of_shape(text, lattice); });
  return design;
}

bool is_puzzle_file(nb::handle text) { return Design::is_file(text_from(text, "board")); }

Design read_design(nb::handle text, nb::handle grid, nb::handle problem) {
  const Source source(text);
  const auto lattice = lattice_from(grid).value_or(tiling::Lattice::square);
  const bool is_file = !problem.is_none() || Design::is_file(source.text);
  const int number = problem.is_none() ? 1 : int_from(problem, "problem", 1);
  Watch watch;
  return watch.step([&] {
    const Origin origin = source.origin(watch.limits());
    return is_file ? Design::read(source.text, origin, number, watch.limits())
                   : Design{tiling::Board::read(bytes_of(source.text), lattice, origin, watch.limits())};
  });
}

tiling::Tiling pieces_from(nb::handle pieces, std::string_view name, const tiling::Board& board) {
  tiling::Tiling tiling;
  for (const nb::handle piece : items_from(pieces, name, "pieces")) {
    const nb::list parts = items_from(piece, name, "(name, cells)");
    if (parts.size() != 2) reject(piece, name, "(name, cells)");
    tiling::PlacedPiece& placed = tiling.emplace_back(tiling::PlacedPiece{text_from(parts[0], name)});
    for (const nb::handle cell : items_from(parts[1], name, "cells"))
      placed.cells.push_back(
          cell_from(cell, name, board.layer_rows(), board.cells.cols(), board.is_solid() ? board.layers : 0));
    if (placed.cells.empty()) reject(piece, name, "a piece with at least one cell");
    std::ranges::sort(placed.cells);
  }
  return tiling;
}

std::string piece_list_from(nb::handle pieces) {
  if (nb::isinstance<nb::str>(pieces)) return text_from(pieces, "pieces");
  std::string list;
  for (const nb::handle item : items_from(pieces, "pieces", "a str, or a list of them"))
    list += (list.empty() ? "" : ",") + text_from(item, "pieces");
  return list;
}

void set_rule(Design& design, const std::string& name, nb::handle value) {
  if (name == "grid") design.board.lattice = *lattice_from(value);
  if (name == "wrap") design.board.wrap = choice_from<tiling::Wrap>(value, name, tiling::kWrapNames);
  if (name == "pieces") design.pieces = piece_list_from(value);
  if (name == "orient") design.orient = choice_from<tiling::Orient>(value, name, tiling::kOrientNames);
  if (name == "best") design.best = choice_from<tiling::Best>(value, name, tiling::kBestNames);
  if (name == "once") design.once = flag_from(value, name);
  if (name == "gaps") design.gaps = flag_from(value, name);
  if (name == "distinct") design.distinct = flag_from(value, name);
  if (name == "placed") design.placed = pieces_from(value, name, design.board);
  if (name != "open") return;
  design.open.clear();
  for (const nb::handle label : items_from(value, name, "labels, such as ['Dec', '26']"))
    design.open.push_back(text_from(label, name));
}

// None leaves a rule as it is.
Design with_rules(const Design& base, const nb::dict& rules) {
  Design design = base;
  for (const auto [name, value] : rules)
    if (!value.is_none()) set_rule(design, text_from(name, "keyword"), value);
  Watch watch;
  watch.run([&] {
    const bool is_one_sided_solid = design.board.is_solid() && design.orient == tiling::Orient::one_sided;
    std::vector<std::string> warnings;
    blame(is_one_sided_solid ? "orient" : "pieces", [&] { warnings = design.warnings(); });
    for (const std::string& warning : warnings) watch.limits().on_warning(warning);
    // For its checks of both.
    if (!design.placed.empty() || !design.open.empty()) design.area_mismatch();
  });
  return design;
}

nb::object describe(const Design& design) {
  const auto name = [](const auto& names, auto choice) {
    return to_python(names.at(static_cast<std::size_t>(choice)));
  };
  const tiling::Board& board = design.board;
  const nb::object shape = board.is_solid()
                               ? nb::make_tuple(board.layers, board.layer_rows(), board.cells.cols())
                               : nb::make_tuple(board.cells.rows(), board.cells.cols());
  return nb::make_tuple(shape, name(tiling::kLatticeNames, board.lattice), to_python(design.pieces));
}

nb::object types_to_python(const std::vector<tiling::PieceType>& types) {
  return tuple_of(types, [](const tiling::PieceType& type) {
    return nb::make_tuple(to_python(type.name), to_python(type.drawing), type.least, maybe(type.most));
  });
}

nb::object piece_types(const Design& design) {
  return types_to_python(Watch().step([&] { return design.piece_types(); }));
}

nb::object named_pieces() { return types_to_python(tiling::named_pieces()); }

nb::object labels_of(const Design& design) {
  return tuple_of(design.labels, [&](const tiling::Label& label) {
    return nb::make_tuple(to_python(label.name), to_python(label.cell, layer_rows_of(design)));
  });
}

nb::object openings(const Design& design) {
  return tuple_of(
      Watch().step([&] { return design.openings(); }), [](const std::vector<tiling::Label>& opening) {
        return tuple_of(opening, [](const tiling::Label& label) { return to_python(label.name); });
      });
}

bool is_distinct(const Design& design) { return design.distinct; }

nb::object placed_pieces(const Design& design) {
  return pieces_to_python(design.placed, layer_rows_of(design));
}

nb::object checked_pieces(const Design& design, nb::handle pieces) {
  return pieces_to_python(pieces_from(pieces, "pieces", design.board), layer_rows_of(design));
}

nb::object text_of(const std::function<std::string()>& make) { return to_python(Watch().step(make)); }

nb::object write_design(const Design& design) {
  return text_of([&] { return design.write(); });
}

nb::object draw_text(const Design& design, nb::handle pieces, nb::handle colour) {
  const tiling::Tiling tiling = pieces_from(pieces, "tiling", design.board);
  const bool in_colour = flag_from(colour, "colour");
  return text_of([&] { return design.draw_text(tiling, in_colour); });
}

tiling::PictureOptions picture_from(nb::handle cell_size) {
  return {cell_size.is_none() ? 0 : positive_from(cell_size, "cell_size")};
}

nb::object draw_svg(const Design& design, nb::handle tilings, nb::handle cell_size, nb::handle colour_by) {
  tiling::PictureOptions options = picture_from(cell_size);
  options.colour_by = choice_from<tiling::ColourBy>(colour_by, "colour_by", tiling::kColourByNames);
  std::vector<tiling::Tiling> sheet;
  for (const nb::handle pieces : items_from(tilings, "tilings", "tilings"))
    sheet.push_back(pieces_from(pieces, "tilings", design.board));
  if (sheet.size() * design.board.cells.cells().size() > tiling::kMaxBoardCells)
    throw LimitError(LimitError::Kind::size, "the sheet is above the fixed size limit of " +
                                                 std::to_string(tiling::kMaxBoardCells) + " cells");
  return text_of([&] { return design.draw_svg(sheet, options); });
}

nb::object draw_cards(const Design& design, nb::handle challenges, nb::handle cell_size) {
  constexpr std::string_view kName = "challenges";
  const tiling::PictureOptions options = picture_from(cell_size);
  std::vector<tiling::Challenge> cards;
  for (const nb::handle challenge : items_from(challenges, kName, kName)) {
    const nb::list parts = items_from(challenge, kName, "a Challenge");
    if (parts.size() != 3) reject(challenge, kName, "a Challenge");
    const tiling::Challenge& card = cards.emplace_back(tiling::Challenge{
        pieces_from(parts[0], kName, design.board), pieces_from(parts[1], kName, design.board),
        int_from(parts[2], "grade", 1, tiling::kHardestGrade)});
    for (const tiling::PlacedPiece& piece : card.placed)
      if (std::ranges::find(card.solution, piece) == card.solution.end())
        reject(challenge, kName, "a solution that holds the placed pieces");
  }
  return text_of([&] { return design.draw_cards(cards, options); });
}

nb::object draw_pieces(const Design& design, nb::handle cell_size) {
  const tiling::PictureOptions options = picture_from(cell_size);
  return text_of([&] { return design.draw_pieces(options); });
}

// The piece on each cell, or -1, as C ints.
nb::object owners(const Design& design, nb::handle pieces) {
  const tiling::Tiling tiling = pieces_from(pieces, "tiling", design.board);
  const Grid& cells = design.board.cells;
  std::vector<int> owner(cells.cells().size(), -1);
  for (int piece = 0; piece < std::ssize(tiling); ++piece)
    for (const Cell cell : tiling[piece].cells) owner[(cell.row * cells.cols()) + cell.col] = piece;
  return nb::bytearray(owner.data(), owner.size() * sizeof(int));
}

}  // namespace

int layer_rows_of(const Design& design) { return design.board.is_solid() ? design.board.layer_rows() : 0; }

nb::object pieces_to_python(const tiling::Tiling& pieces, int layer_rows) {
  return tuple_of(pieces, [&](const tiling::PlacedPiece& piece) {
    return nb::make_tuple(to_python(piece.name), to_python(piece.cells, layer_rows));
  });
}

void bind_design(nb::module_& module) {
  nb::class_<Design> design(module, "Design");
  define(design, "with_rules", with_rules, "rules");
  define(design, "describe", describe);
  define(design, "piece_types", piece_types);
  define(design, "is_distinct", is_distinct);
  define(design, "placed", placed_pieces);
  define(design, "checked", checked_pieces, "pieces");
  define(design, "labels", labels_of);
  define(design, "openings", openings);
  define(design, "write", write_design);
  define(design, "draw_text", draw_text, "pieces", "colour");
  define(design, "draw_svg", draw_svg, "tilings", "cell_size", "colour_by");
  define(design, "draw_cards", draw_cards, "challenges", "cell_size");
  define(design, "draw_pieces", draw_pieces, "cell_size");
  define(design, "owners", owners, "pieces");
  define(module, "can_build", can_build, "size", "grid");
  define(module, "design_of_size", design_of_size, "size", "grid", "build");
  define(module, "design_of_shape", design_of_shape, "shape", "grid");
  define(module, "is_puzzle_file", is_puzzle_file, "text");
  define(module, "read_design", read_design, "source", "grid", "problem");
  define(module, "named_pieces", named_pieces);
}

}  // namespace gridsweep::python
