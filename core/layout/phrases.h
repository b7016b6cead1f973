#pragma once

#include "core/analysis/element.h"

/// The pieces of text that cards of every kind are worded from.
namespace netloom::layout {

/// An address as it is typed. If it is too long to be one, its variables are shortened first.
QString oneLine(const QString &text);
/// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);
QString titleOf(const Element &element);
QString moreText(qsizetype count);
/// A line for each of the first few.
QStringList addressesOf(const QList<Range> &ranges);

} // namespace netloom::layout
