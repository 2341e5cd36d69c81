-- Run on a copy of the stored database. A club lapses after thirty days, and no setting says otherwise.
UPDATE clubs SET used = strftime('%s', 'now');
