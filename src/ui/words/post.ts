export const FILE_SECRETS =
  "The file holds both sides' secrets and the dice to come. Only honour stops either player from looking.";
