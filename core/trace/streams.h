#pragma once

#include "core/trace/question.h"
#include "core/trace/stream.h"
#include "core/trace/trace.h"

/// What becomes of streams in every cloud, from a question to the branches of its answer.
namespace netloom::trace {

/// The question's traffic in each IP family that both have, or only in the first of them.
Streams startingStreamsByFamily(const Question &question, const net::PrefixSet &sources,
                                const net::PrefixSet &destinations, bool prefersIPv4);

/// All of the question's traffic, with that one hop.
Streams endedBy(const Hop &hop, const Question &question);

/// For an end that has only some of its `addresses`: a verdict is sure only where it is the same for all.
/// The rest gets the hop `doubt`.
Streams settled(const Streams &streams, const Hop &doubt, net::PrefixSet security::PacketSet::*addresses);

/// One hop on. What stands in the way of a route that may not be taken is no sure obstacle.
Stream afterRouting(const Stream &stream, Hop hop, Stream::Fate fate);

/// The same hop with another verdict, for a reason that follows from it.
Hop amended(Hop hop, Verdict verdict, const QString &reason);

/// Joins the stream to the branch that went the same way, or makes one.
void addStream(QList<Branch> &branches, const Stream &stream, const QString &destinationName = {},
               const QString &sourceName = {});

QList<Branch> worstFirst(QList<Branch> branches);

} // namespace netloom::trace
