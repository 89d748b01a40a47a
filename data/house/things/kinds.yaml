things:
  - {id: crate, name: crate, is: [wooden, loose, hollow, bulky], words: [box, lid], common: true, about: "Its label has fed several generations of silverfish."}
