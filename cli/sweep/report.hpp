// The findings for people, spreadsheets and programs.
#pragma once

#include "cli/sweep/grid.hpp"
#include "io/picture/drawing.hpp"

namespace denizen::cli::sweep {

std::string as_table(const Findings& findings);
std::string as_csv(const Findings& findings);
std::string as_json(const Findings& findings);

/// An error if the plot would have more lines than colours.
Result<> check_plottable(const Grid& grid);
/// A chart for each measure: the first rule across, and a line for each combination of the rest.
picture::Drawing as_plot(const Findings& findings);

}  // namespace denizen::cli::sweep
