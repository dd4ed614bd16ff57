#pragma once

enum hipSide { hipSide_low, hipSide_high };
