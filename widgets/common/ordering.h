#pragma once

#include <algorithm>
#include <vector>

namespace sokoscope {

/// Keeps a row of things sorted by a number, whichever of them is added first. Equal numbers keep their turn.
class Ordering {
public:
    /// Returns the index at which the new thing goes.
    int insert(int order) {
        const auto place = m_orders.insert(std::ranges::upper_bound(m_orders, order), order);
        return static_cast<int>(place - m_orders.begin());
    }

private:
    std::vector<int> m_orders;
};

} // namespace sokoscope
