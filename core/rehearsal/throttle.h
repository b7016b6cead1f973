#pragma once

#include "core/rehearsal/call.h"

namespace netloom::rehearsal {

/// ARM's token buckets for one caller: one each for the reads, writes and deletes of a subscription.
class Throttle
{
public:
    /// Takes a token and lets `answer` reply, or replies 429. Either reply says how many tokens are left.
    Reply admit(const Request &request, const Behaviour &behaviour, const std::function<Reply()> &answer);

private:
    struct Bucket
    {
        double spent = 0;
        qint64 time = 0;
    };

    QMap<std::pair<QString, QByteArray>, Bucket> m_buckets;
};

} // namespace netloom::rehearsal
