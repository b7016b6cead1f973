#pragma once

#include "core/analysis/network.h"
#include "core/formats/source.h"

namespace netloom {

/// The content of a file in tests/data.
QByteArray sample(const QString &name);

/// Reads a text that the test knows to be readable.
std::shared_ptr<const formats::Source> sourceOf(const QByteArray &text);

ResourceId idOf(const Design &design, const QString &selector);

/// The design after `KEY=VALUE`, as the command line would make it.
Design withField(const Design &design, const QString &selector, const QString &assignment);

/// The text of the source's one file after the edit; the error if there is one.
QByteArray rendered(const formats::Source &source, const Design &edited);

/// The lines that only `before` has, each after "-", and those that only `after` has, after "+".
QByteArray changedLines(const QByteArray &before, const QByteArray &after);

/// What a design means, a field a line, whatever its ids, its order and the defaults that it spells out.
QStringList meaningOf(const Design &design);

} // namespace netloom
