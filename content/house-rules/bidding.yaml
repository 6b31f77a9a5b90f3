format: 1
pack: {id: bidding, name: Secret bids}

options:
  standard_bearer: {text: The unit that joins the claimant., type: unit}

variables:
  claimant: {text: Who won the bidding., type: player}

special_rules:
  bidding:
    text: >
      Before raising armies, players bid gold in secret, and every bid is lost. The highest
      bidder, by lot if tied, is the claimant, who gains a block and has the initiative on turn 1.
    effects: |
      on setup_start choose bid from numbers(0, player.budget)
        "How much of your gold will you bid for the claim?" by players {
        for p in players { say("{p} bids {p.bid}."); take_budget(p, p.bid) }
        let best = highest(players, by=it.bid)
        claimant = random(players where it.bid == best.bid)
        conjure(rules.standard_bearer, first(claimant.cities), claimant)
      }
      first_player = claimant if turn == 1
