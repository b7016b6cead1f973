#pragma once

#include <yaml-cpp/eventhandler.h>

#include <string_view>

namespace netloom::yaml {

/// Gives `handler` yaml-cpp's events for the outline of a Scan, without their marks. Throws a Refusal for a
/// fault of syntax.
///
/// Objects of one kind mostly differ only in what the outline leaves out. So the events of a document that
/// recurs are recorded, and played back from then on.
void parseOutline(std::string_view outline, YAML::EventHandler &handler);

} // namespace netloom::yaml
